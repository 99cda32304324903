@_exported import AcetateGraphics

@_exported import class AcetateText.CGFont
