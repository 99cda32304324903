@_exported import AcetateCodecs
@_exported import AcetateExport
@_exported import AcetateLayers
@_exported import AcetateWire
