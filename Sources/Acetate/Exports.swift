// Everything that a program needs. The libraries for windows are loaded only when one is opened.
@_exported import AcetateCodecs
@_exported import AcetateControllers
@_exported import AcetateDocuments
@_exported import AcetateExport
@_exported import AcetateGL
@_exported import AcetateImageLoading
@_exported import AcetateImagePipeline
@_exported import AcetateInstruments
@_exported import AcetateLayers
@_exported import AcetateOptimizer
@_exported import AcetateTemplates
@_exported import AcetateViews
@_exported import AcetateWindow
