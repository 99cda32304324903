import AcetateLayers
import Testing

struct AnimationTests {
    private func keyframes(_ values: [Any], _ edit: (CAKeyframeAnimation) -> Void = { _ in }) -> CAKeyframeAnimation {
        let animation: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: "zPosition")
        animation.values = values
        animation.duration = 1
        return with(animation, edit)
    }

    @Test func fromToAndByCombineAsDocumented() throws {
        let cases: [(from: Int?, to: Int?, by: Int?, quarter: Double)] = [
            (0, 40, nil, 10), (4, nil, 8, 6), (nil, 20, 8, 14), (20, nil, nil, 40), (nil, 20, nil, 80),
            (nil, nil, 8, 102),
        ]
        for (from, to, by, quarter) in cases {
            let layer: CALayer = with(CALayer()) { $0.position.x = 100 }
            let animation: CABasicAnimation = CABasicAnimation("position.x", from: from, to: to, by: by)
            #expect(try sample("position.x", at: [0.25, 1], on: layer, animation) == [quarter, 100])
        }
    }

    @Test func additiveAndCumulativeAnimationsAddUp() throws {
        let base: CABasicAnimation = with(CABasicAnimation("zPosition", from: 0, to: 10)) {
            $0.repeatCount = 3
            $0.isCumulative = true
        }
        let extra: CABasicAnimation = with(CABasicAnimation("zPosition", from: 100, to: 0)) { $0.isAdditive = true }
        #expect(try sample("zPosition", at: [0.5, 2.5], base, extra) == [55, 25])
    }

    @Test func keyframeModes() throws {
        let times: [Double] = [0.25, 0.5, 0.75]
        let cases: [(CAKeyframeAnimation, [Double])] = [
            (keyframes([0, 10, 40]), [5, 10, 25]),
            (keyframes([0, 10, 40]) { $0.keyTimes = [0, 0.25, 0.5] }, [10, 40, 40]),
            (keyframes([0, 10, 40]) { $0.calculationMode = .paced }, [10, 20, 30]),
            (keyframes([0, 10, 40]) { $0.calculationMode = .discrete }, [0, 10, 40]),
            (
                keyframes([1, 2]) {
                    $0.calculationMode = .discrete
                    $0.keyTimes = [0, 0.75, 1]
                }, [1, 1, 2]
            ),
            (
                keyframes([0, 1, 0]) { $0.timingFunctions = [CAMediaTimingFunction(name: .easeIn)] },
                [0.315357, 1, 0.5]
            ),
            (
                keyframes([0, 16, 0]) {
                    $0.calculationMode = .cubic
                    $0.tensionValues = [1, 1, 1]
                }, [8, 16, 8]
            ),
        ]
        for (animation, expected) in cases {
            #expect(isNear(try sample("zPosition", at: times, animation), expected, within: 1e-5))
        }
        // Half way between the middle two of four points, Catmull-Rom gives (-p0 + 9 p1 + 9 p2 - p3) / 16.
        #expect(
            isNear(try sample("zPosition", at: [0.5], keyframes([0, 16, 32, 0]) { $0.calculationMode = .cubic }), [27]))
    }

    @Test func aPacedPathIsFollowedAtASteadySpeedFacingForwards() throws {
        let orbit: CAKeyframeAnimation = keyframes([]) {
            $0.path = CGPath(ellipseIn: CGRect(x: -10, y: -10, width: 20, height: 20), transform: nil)
            $0.keyPath = "position"
            $0.calculationMode = .paced
            $0.rotationMode = .rotateAuto
        }
        let times: [Double] = [0.05, 0.2, 0.6, 0.85]
        let angles: [Double] = times.map { 2 * Double.pi * $0 }
        #expect(isNear(try sample("position.y", at: times, orbit), angles.map { 10 * sin($0) }, within: 0.02))
        let headings: [Double] = angles.map { atan2(cos($0), -sin($0)) }
        #expect(isNear(try sample("transform.rotation.z", at: times, orbit), headings, within: 0.01))
    }

    @Test func groupsCutOffTheirChildrenAndHoldTheirEnd() throws {
        let late: CABasicAnimation = with(CABasicAnimation("zPosition", from: 0, to: 40, duration: 4)) {
            $0.beginTime = 1
        }
        let group: CAAnimationGroup = with(CAAnimationGroup()) {
            $0.animations = [late, CABasicAnimation("position.x", from: 0, to: 8, duration: 0)]
            $0.duration = 2
            $0.fillMode = .forwards
            $0.isRemovedOnCompletion = false
        }
        #expect(try sample("zPosition", at: [0.5, 1.5, 9], group) == [0, 5, 10])
        #expect(try sample("position.x", at: [1, 9], group) == [4, 8])
        group.isRemovedOnCompletion = true
        #expect(try sample("position.x", at: [9, 1], group) == [0, 4])
    }

    @Test func springsOvershootAndValueFunctionsTurnTheLongWay() throws {
        let spring: CASpringAnimation = CASpringAnimation("zPosition", from: 0, to: 1)
        // The first peak of a spring with a damping ratio of one half.
        let peak: Double = Double.pi / 75.0.squareRoot()
        #expect(isNear(try sample("zPosition", at: [peak], spring), [1 + exp(-5 * peak)]))
        #expect(isNear([CASpringAnimation(perceptualDuration: 1, bounce: 0.5).settlingDuration], [2.3438753795710707]))
        let turn: CABasicAnimation = CABasicAnimation("transform", from: 0, to: 6)
        turn.valueFunction = CAValueFunction(name: .rotateZ)
        #expect(isNear(try sample("transform.rotation.z", at: [0.25], turn), [1.5]))
    }

    @Test func coloursPathsGradientsAndContentsAnimate() throws {
        func square(_ side: CGFloat) -> CGPath {
            CGPath(rect: CGRect(x: 0, y: 0, width: side, height: side), transform: nil)
        }
        func image(_ pixel: Pixel) throws -> CGImage {
            CGImage(bitmap: with(try #require(Bitmap(width: 1, height: 1))) { $0.pixels[0] = pixel })
        }
        let shape: CAShapeLayer = CAShapeLayer()
        let gradient: CAGradientLayer = CAGradientLayer()
        let black: CGColor = CGColor(RGBA.black)
        let white: CGColor = CGColor(RGBA.white)
        shape.add(CABasicAnimation("path", from: square(10), to: square(50)), forKey: nil)
        shape.add(CABasicAnimation("fillColor", to: white), forKey: nil)
        shape.add(CABasicAnimation("contents", from: try image(0xFF00_0000), to: try image(0xFF00_00FF)), forKey: nil)
        gradient.add(CABasicAnimation("colors", from: [black, white], to: [white, white]), forKey: nil)
        gradient.add(CABasicAnimation("locations", from: [0, 0.5], to: [0, 1]), forKey: nil)
        let stage: Stage = try .showing(shape, gradient)
        stage.advance(to: 0.25)
        let shown: CAShapeLayer = try #require(shape.presentation())
        #expect(shown.path?.boundingBox.width == 20 && shown.fillColor?.rgba.red == 0.25 && shown.model() === shape)
        #expect((shown.contents as? CGImage)?.bitmap?.pixels[0] == 0xFF00_0040)
        #expect((gradient.presentation()?.colors as? [CGColor])?.map(\.rgba.green) == [0.25, 1])
        #expect(gradient.presentation()?.locations == [0, 0.625])
    }

    @Test func layerTimePausesResumesAndScrubs() throws {
        let layer: CALayer = with(CALayer()) { $0.add(CABasicAnimation("zPosition", from: 0, to: 100), forKey: "move") }
        let stage: Stage = try .showing(layer)
        stage.advance(to: 0.25)
        stage.perform {
            layer.timeOffset = layer.convertTime(CACurrentMediaTime(), from: nil)
            layer.speed = 0
        }
        stage.advance(to: 5)
        #expect(layer.presentation()?.zPosition == 25)
        stage.perform { layer.timeOffset = 0.5 }
        #expect(layer.presentation()?.zPosition == 50)
        stage.perform {
            layer.speed = 1
            layer.timeOffset = 0
            layer.beginTime = 4.5
        }
        stage.advance(by: 0.25)
        #expect(layer.presentation()?.zPosition == 75 && layer.animationKeys() == ["move"])
        stage.advance(by: 0.25)
        #expect(layer.animationKeys() == nil)
    }

    @Test func oddNumbersNeitherTrapNorHang() throws {
        let odd: [Double] = [.nan, .infinity, -.infinity, -1, 0, 1e-300, 1e300]
        let keys: [String] = ["beginTime", "duration", "speed", "timeOffset", "repeatCount", "repeatDuration"]
        for (key, number) in keys.flatMap({ key in odd.map { (key, $0) } }) {
            let frames: CAKeyframeAnimation = keyframes([0, number, 2]) {
                $0.keyTimes = [0, NSNumber(value: number), 1]
                $0.isCumulative = true
                $0.delegate = EventLog()
                $0.setValue(number, forKey: key)
            }
            let layer: CALayer = with(CALayer()) { $0.position.x = 3 }
            #expect(try sample("position.x", at: [0, 0.5, 1e9], on: layer, frames) == [3, 3, 3])
            layer.setValue(number, forKey: key)
            #expect(try sample("position.x", at: [0, 0.5, 1e9], on: layer, frames) == [3, 3, 3])
        }
    }
}
