import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import AcetateTesting
import Testing

/// One small picture of each feature, which is also held to the reference renderer. A change that moved both the
/// compositor and the reference would still show here.
@Suite struct GoldenTests {
    private static let sky: Pixel = 0xFF30_80E0
    private static let amber: Pixel = 0xFFF0_A020

    private func check(at time: Double = 0, test: String = #function, _ build: (CALayer) -> Void) throws {
        let picture: Bitmap = try Rig.picture(at: time, name: test) { root in
            root.backgroundColor = Pixel.opaqueWhite.color
            build(root)
        }
        try assertSnapshot(of: CGImage(bitmap: picture), test: test)
    }

    /// Four layers, two by two, each told its number.
    private func addFour<Layer: CALayer>(
        _ make: () -> Layer, to root: CALayer, color: Pixel? = sky, _ configure: (Layer, Int) -> Void
    ) {
        for number in 0..<4 {
            root.add(make(), 8 + 47 * Double(number % 2), 8 + 47 * Double(number / 2), 37, 37, color) {
                configure($0, number)
            }
        }
    }

    @Test func cornersAndBorders() throws {
        try check { root in
            addFour({ CALayer() }, to: root) { layer, number in
                layer.cornerRadius = [11, 11, 16, 28][number]
                layer.cornerCurve = number == 1 ? .continuous : .circular
                layer.borderWidth = 2.5
                if number == 2 { layer.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMaxYCorner] }
            }
        }
    }

    @Test func contents() throws {
        try check { root in
            addFour({ CALayer() }, to: root, color: Self.amber) { layer, number in
                layer.contents = CGImage.quarters(side: 12)
                layer.contentsGravity = [.resize, .center, .topRight, .resize][number]
                if number == 3 { layer.contentsCenter = CGRect(x: 0.7, y: 0.2, width: 0.1, height: 0.1) }
            }
        }
    }

    @Test func shapeGradients() throws {
        try check { root in
            addFour({ CAShapeLayer() }, to: root, color: nil) { layer, number in
                layer.path = CGPath(ellipseIn: layer.bounds.insetBy(dx: 3, dy: 3), transform: nil)
                layer.fillColor = number == 0 ? nil : Pixel.opaqueWhite.color
                layer.strokeColor = Pixel(number == 0 ? 0xFFFF_FFFF : 0xFF80_8080).color
                layer.lineWidth = number == 0 ? 9 : 2
                layer.setValue(["axial", "radial", "radial", "conic"][number], forKey: "gradientType")
                layer.setValue([0.0, 1, 0, 0, 0.4, 1, 0.8, 0, 1, 0, 0.3, 1], forKey: "gradientColorStops")
                layer.setValue(CGPoint(x: number == 0 ? 0 : 18, y: 18), forKey: "gradientStart")
                layer.setValue(CGPoint(x: 33, y: 22), forKey: "gradientEnd")
                layer.setValue(0.9, forKey: "gradientAngle")
                if number == 1 { layer.setValue([0.2, 1, 0.7, 0.1], forKey: "gradientOpacityStops") }
                if number == 2 { layer.setValue(0.8, forKey: "gradientFocus") }
            }
        }
    }

    @Test func shadows() throws {
        try check { root in
            addFour({ CALayer() }, to: root, color: nil) { layer, number in
                layer.shadowOpacity = 0.8
                layer.shadowOffset = CGSize(width: 3, height: 4)
                layer.shadowRadius = [0, 3, 2, 2][number]
                layer.add(2, 2, 28, number == 2 ? 10 : 28, Self.sky) { $0.cornerRadius = 5 }
                if number == 2 { layer.add(10, 2, 10, 30, 0x8080_0000) }
                if number == 3 { layer.shadowPath = CGPath(ellipseIn: layer.bounds, transform: nil) }
            }
        }
    }

    @Test func clipsMasksAndOpacity() throws {
        try check { root in
            addFour({ CALayer() }, to: root) { layer, number in
                layer.add(18, 18, 26, 26, Self.amber)
                layer.masksToBounds = number == 0
                layer.cornerRadius = 12
                layer.opacity = number < 2 ? 1 : 0.5
                layer.allowsGroupOpacity = number == 2
                guard number == 1 else { return }
                layer.mask = CALayer().add(0, 0, 44, 44)
                layer.mask?.contents = CGImage(bitmap: .gradient(width: 20, height: 20, fades: true))
            }
        }
    }

    @Test func gradients() throws {
        try check { root in
            addFour({ CAGradientLayer() }, to: root) { layer, number in
                layer.colors = [Self.amber.color, Pixel.opaqueRed.color, Pixel.opaqueBlack.color]
                layer.type = [.axial, .axial, .radial, .conic][number]
                layer.locations = number == 1 ? [0.3, 0.5, 0.55] : nil
                layer.startPoint = CGPoint(x: number == 1 ? 0 : 0.5, y: number < 2 ? 0 : 0.5)
                layer.endPoint = CGPoint(x: number == 0 ? 0.5 : 1, y: 1)
            }
        }
    }

    @Test func shapes() throws {
        let star: CGMutablePath = CGMutablePath()
        let angles: [Double] = (0..<5).map { Double($0) * 0.8 * .pi }
        star.addLines(between: angles.map { CGPoint(x: 18 + 18 * sin($0), y: 20 - 18 * cos($0)) })
        star.closeSubpath()
        try check { root in
            addFour({ CAShapeLayer() }, to: root, color: nil) { layer, number in
                layer.path = number < 2 ? star : CGPath(ellipseIn: layer.bounds.insetBy(dx: 3, dy: 3), transform: nil)
                layer.fillRule = number == 1 ? .evenOdd : .nonZero
                layer.fillColor = Self.amber.color
                layer.strokeColor = number < 2 ? nil : Self.sky.color
                layer.lineWidth = 5
                layer.lineDashPattern = number == 2 ? [8, 4] : nil
                layer.lineCap = number == 3 ? .round : .butt
                layer.strokeEnd = number == 3 ? 0.7 : 1
            }
        }
    }

    @Test func filtersAndBlending() throws {
        try check { root in
            root.add(0, 66, 100, 14, Self.amber)
            addFour({ CALayer() }, to: root, color: nil) { layer, number in
                layer.contents = CGImage.quarters()
                layer.filters =
                    [[CAFilter.make("gaussianBlur", ["inputRadius": 2])], [CAFilter.make("colorInvert")], nil, nil][
                        number]
                layer.compositingFilter = [nil, nil, "multiplyBlendMode", "differenceBlendMode"][number]
            }
        }
    }

    @Test func backdrop() throws {
        try check { root in
            root.contents = CGImage.quarters(side: 100)
            root.add(CABackdropLayer(), 20, 25, 60, 50, 0x3030_3030) {
                $0.filters = [CAFilter.make("gaussianBlur", ["inputRadius": 6])]
                $0.cornerRadius = 12
            }
        }
    }

    @Test func crossingPlanes() throws {
        try check { root in
            root.sublayerTransform = .perspective(150)
            root.add(12, 30, 76, 40, Self.sky) { $0.transform = CATransform3DMakeRotation(0.7, 0, 1, 0) }
            root.add(18, 18, 64, 64, Self.amber) { $0.transform = CATransform3DMakeRotation(-0.7, 0.3, 1, 0) }
        }
    }

    @Test func replicator() throws {
        try check { root in
            let replicator: CAReplicatorLayer = root.add(CAReplicatorLayer(), 0, 0, 100, 100)
            replicator.instanceCount = 10
            replicator.instanceTransform = CATransform3DMakeRotation(.pi / 5, 0, 0, 1)
            replicator.instanceBlueOffset = -0.1
            replicator.add(45, 8, 10, 26, Self.sky) { $0.cornerRadius = 5 }
        }
    }

    @Test func meshAndRasterization() throws {
        let corners: [CGPoint] = (0..<4).map(Box.unit.corner).map { CGPoint(x: $0.x, y: $0.y) }
        let taper: CAMeshTransform = CAMeshTransform(
            vertices: corners.map { ($0, SIMD3(0.5 + ($0.x - 0.5) * (0.4 + 0.6 * $0.y), $0.y.native, 0)) },
            faces: [[0, 1, 2, 3]])
        try check { root in
            addFour({ CALayer() }, to: root, color: nil) { layer, number in
                layer.contents = CGImage.quarters()
                layer.borderWidth = 2
                layer.cornerRadius = number > 1 ? 0 : 14
                layer.shouldRasterize = number > 1
                layer.rasterizationScale = 0.25
                layer.magnificationFilter = number == 3 ? .nearest : .linear
                if number == 1 { layer.setValue(taper, forKey: "meshTransform") }
            }
        }
    }

    @Test func particles() throws {
        try check(at: 1) { root in
            let cell: CAEmitterCell = CAEmitterCell()
            cell.contents = CGImage.quarters(side: 8)
            cell.birthRate = 8
            cell.lifetime = 2
            cell.velocity = 170
            cell.emissionLongitude = -1.1
            cell.yAcceleration = 290
            cell.spin = 3
            root.add(CAEmitterLayer(), 0, 0, 100, 100, Self.amber) {
                $0.emitterCells = [cell]
                $0.emitterPosition = CGPoint(x: 10, y: 70)
            }
        }
    }

    @Test func transitions() throws {
        let comparison: Comparison = try Comparison(gl: .shared())
        let root: CALayer = comparison.rig.root
        comparison.rig.edit {
            root.backgroundColor = Pixel.opaqueWhite.color
            addFour({ CALayer() }, to: root) { layer, _ in layer.bounds.size.width = 18 }
        }
        comparison.rig.edit {
            for (layer, type) in zip(root.sublayers ?? [], [CATransitionType.fade, .push, .moveIn, .reveal]) {
                let transition: CATransition = CATransition()
                transition.type = type
                transition.duration = 1
                layer.add(transition, forKey: nil)
                layer.backgroundColor = Self.amber.color
            }
        }
        try assertSnapshot(of: CGImage(bitmap: try comparison.picture(at: 0.5)))
    }
}
