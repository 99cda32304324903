@_exported import AcetateCompositor
