@_exported import AcetateViews
@_exported import CoreText
@_exported import ImageIO
@_exported import QuartzCore
