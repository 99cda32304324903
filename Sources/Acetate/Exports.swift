// Everything that a program without a window needs.
@_exported import AcetateCodecs
@_exported import AcetateDocuments
@_exported import AcetateExport
@_exported import AcetateGL
@_exported import AcetateImageLoading
@_exported import AcetateImagePipeline
@_exported import AcetateLayers
@_exported import AcetateViews
