@_exported import AcetateCodecs
