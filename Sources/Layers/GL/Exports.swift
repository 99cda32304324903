@_exported import AcetateCodecs
@_exported import AcetateLayers
