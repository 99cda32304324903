@_exported import AcetateImageLoading
