@_exported import AcetateGraphics
