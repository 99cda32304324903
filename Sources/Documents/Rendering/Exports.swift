// Documents and layers to pictures and video, without views, a window or GL.
@_exported import AcetateCodecs
@_exported import AcetateDocuments
@_exported import AcetateExport
@_exported import AcetateLayers
@_exported import AcetateTemplates
