// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

// The names from before Swift 4.2. They have today's types, so that they can be assigned to today's properties.

public let kCAFillModeRemoved: CAMediaTimingFillMode = .removed
public let kCAFillModeForwards: CAMediaTimingFillMode = .forwards
public let kCAFillModeBackwards: CAMediaTimingFillMode = .backwards
public let kCAFillModeBoth: CAMediaTimingFillMode = .both

public let kCAMediaTimingFunctionLinear: CAMediaTimingFunctionName = .linear
public let kCAMediaTimingFunctionEaseIn: CAMediaTimingFunctionName = .easeIn
public let kCAMediaTimingFunctionEaseOut: CAMediaTimingFunctionName = .easeOut
public let kCAMediaTimingFunctionEaseInEaseOut: CAMediaTimingFunctionName = .easeInEaseOut
public let kCAMediaTimingFunctionDefault: CAMediaTimingFunctionName = .default

public let kCAAnimationLinear: CAAnimationCalculationMode = .linear
public let kCAAnimationDiscrete: CAAnimationCalculationMode = .discrete
public let kCAAnimationPaced: CAAnimationCalculationMode = .paced
public let kCAAnimationCubic: CAAnimationCalculationMode = .cubic
public let kCAAnimationCubicPaced: CAAnimationCalculationMode = .cubicPaced

public let kCAAnimationRotateAuto: CAAnimationRotationMode = .rotateAuto
public let kCAAnimationRotateAutoReverse: CAAnimationRotationMode = .rotateAutoReverse

public let kCATransitionFade: CATransitionType = .fade
public let kCATransitionMoveIn: CATransitionType = .moveIn
public let kCATransitionPush: CATransitionType = .push
public let kCATransitionReveal: CATransitionType = .reveal

public let kCATransitionFromLeft: CATransitionSubtype = .fromLeft
public let kCATransitionFromRight: CATransitionSubtype = .fromRight
public let kCATransitionFromTop: CATransitionSubtype = .fromTop
public let kCATransitionFromBottom: CATransitionSubtype = .fromBottom

public let kCAValueFunctionRotateX: CAValueFunctionName = .rotateX
public let kCAValueFunctionRotateY: CAValueFunctionName = .rotateY
public let kCAValueFunctionRotateZ: CAValueFunctionName = .rotateZ
public let kCAValueFunctionScale: CAValueFunctionName = .scale
public let kCAValueFunctionScaleX: CAValueFunctionName = .scaleX
public let kCAValueFunctionScaleY: CAValueFunctionName = .scaleY
public let kCAValueFunctionScaleZ: CAValueFunctionName = .scaleZ
public let kCAValueFunctionTranslate: CAValueFunctionName = .translate
public let kCAValueFunctionTranslateX: CAValueFunctionName = .translateX
public let kCAValueFunctionTranslateY: CAValueFunctionName = .translateY
public let kCAValueFunctionTranslateZ: CAValueFunctionName = .translateZ

public let kCAGravityCenter: CALayerContentsGravity = .center
public let kCAGravityTop: CALayerContentsGravity = .top
public let kCAGravityBottom: CALayerContentsGravity = .bottom
public let kCAGravityLeft: CALayerContentsGravity = .left
public let kCAGravityRight: CALayerContentsGravity = .right
public let kCAGravityTopLeft: CALayerContentsGravity = .topLeft
public let kCAGravityTopRight: CALayerContentsGravity = .topRight
public let kCAGravityBottomLeft: CALayerContentsGravity = .bottomLeft
public let kCAGravityBottomRight: CALayerContentsGravity = .bottomRight
public let kCAGravityResize: CALayerContentsGravity = .resize
public let kCAGravityResizeAspect: CALayerContentsGravity = .resizeAspect
public let kCAGravityResizeAspectFill: CALayerContentsGravity = .resizeAspectFill

public let kCAFilterNearest: CALayerContentsFilter = .nearest
public let kCAFilterLinear: CALayerContentsFilter = .linear
public let kCAFilterTrilinear: CALayerContentsFilter = .trilinear

public let kCAContentsFormatRGBA8Uint: CALayerContentsFormat = .RGBA8Uint
public let kCAContentsFormatRGBA16Float: CALayerContentsFormat = .RGBA16Float
public let kCAContentsFormatGray8Uint: CALayerContentsFormat = .gray8Uint

public let kCAFillRuleNonZero: CAShapeLayerFillRule = .nonZero
public let kCAFillRuleEvenOdd: CAShapeLayerFillRule = .evenOdd

public let kCALineCapButt: CAShapeLayerLineCap = .butt
public let kCALineCapRound: CAShapeLayerLineCap = .round
public let kCALineCapSquare: CAShapeLayerLineCap = .square

public let kCALineJoinMiter: CAShapeLayerLineJoin = .miter
public let kCALineJoinRound: CAShapeLayerLineJoin = .round
public let kCALineJoinBevel: CAShapeLayerLineJoin = .bevel

public let kCAGradientLayerAxial: CAGradientLayerType = .axial
public let kCAGradientLayerRadial: CAGradientLayerType = .radial
public let kCAGradientLayerConic: CAGradientLayerType = .conic

public let kCAScrollNone: CAScrollLayerScrollMode = .none
public let kCAScrollVertically: CAScrollLayerScrollMode = .vertically
public let kCAScrollHorizontally: CAScrollLayerScrollMode = .horizontally
public let kCAScrollBoth: CAScrollLayerScrollMode = .both

public let kCAAlignmentNatural: CATextLayerAlignmentMode = .natural
public let kCAAlignmentLeft: CATextLayerAlignmentMode = .left
public let kCAAlignmentRight: CATextLayerAlignmentMode = .right
public let kCAAlignmentCenter: CATextLayerAlignmentMode = .center
public let kCAAlignmentJustified: CATextLayerAlignmentMode = .justified

public let kCATruncationNone: CATextLayerTruncationMode = .none
public let kCATruncationStart: CATextLayerTruncationMode = .start
public let kCATruncationEnd: CATextLayerTruncationMode = .end
public let kCATruncationMiddle: CATextLayerTruncationMode = .middle

public let kCAEmitterLayerPoint: CAEmitterLayerEmitterShape = .point
public let kCAEmitterLayerLine: CAEmitterLayerEmitterShape = .line
public let kCAEmitterLayerRectangle: CAEmitterLayerEmitterShape = .rectangle
public let kCAEmitterLayerCuboid: CAEmitterLayerEmitterShape = .cuboid
public let kCAEmitterLayerCircle: CAEmitterLayerEmitterShape = .circle
public let kCAEmitterLayerSphere: CAEmitterLayerEmitterShape = .sphere

public let kCAEmitterLayerPoints: CAEmitterLayerEmitterMode = .points
public let kCAEmitterLayerOutline: CAEmitterLayerEmitterMode = .outline
public let kCAEmitterLayerSurface: CAEmitterLayerEmitterMode = .surface
public let kCAEmitterLayerVolume: CAEmitterLayerEmitterMode = .volume

public let kCAEmitterLayerUnordered: CAEmitterLayerRenderMode = .unordered
public let kCAEmitterLayerOldestFirst: CAEmitterLayerRenderMode = .oldestFirst
public let kCAEmitterLayerOldestLast: CAEmitterLayerRenderMode = .oldestLast
public let kCAEmitterLayerBackToFront: CAEmitterLayerRenderMode = .backToFront
public let kCAEmitterLayerAdditive: CAEmitterLayerRenderMode = .additive
