@_exported import AcetateCompositor
@_exported import AcetateObjC
