@_exported import AcetateBase
