@_exported import AcetateImagePipeline
@_exported import AcetateLayers
