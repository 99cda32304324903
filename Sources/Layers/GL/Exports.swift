@_exported import AcetateCodecs
@_exported import AcetateGLBackend
@_exported import AcetateLayers
