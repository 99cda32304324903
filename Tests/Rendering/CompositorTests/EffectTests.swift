import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Testing

@Suite struct EffectTests {
    /// The alpha of a blurred edge, `distance` outside it.
    private func edge(_ distance: Double, sigma: Double) -> Double {
        255 * erfc(distance / sigma / 2.0.squareRoot()) / 2
    }

    @Test(arguments: ["silhouette", "alpha", "path"]) func aShadowIsTheBlurOfItsCaster(route: String) throws {
        let picture: Bitmap = try Rig.picture { root in
            let layer: CALayer = root.add(20, 10, 40, 80) {
                $0.shadowOpacity = 0.8
                $0.shadowRadius = 5
                $0.shadowOffset = CGSize(width: 10, height: 0)
            }
            switch route {
            case "silhouette": layer.backgroundColor = Pixel.opaqueRed.color
            case "alpha": for y in [0.0, 40] { layer.add(0, y, 40, 40, .opaqueRed) }
            default: layer.shadowPath = CGPath(rect: layer.bounds, transform: nil)
            }
        }
        let errors: [Double] = (60..<95).map {
            abs(Double(picture[$0, 50].alpha) - 0.8 * edge(Double($0) + 0.5 - 70, sigma: 0.93 * 5))
        }
        #expect(errors.allSatisfy { $0 < 2.5 })
        #expect(picture[50, 50] == (route == "path" ? 0xCC00_0000 : .opaqueRed))
    }

    @Test func anEmptyLayerCastsNoShadowAndClippingCutsOneOff() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.add(10, 10, 30, 30) { $0.shadowOpacity = 1 }
            root.add(50, 50, 30, 30, .opaqueRed) {
                $0.shadowOpacity = 1
                $0.masksToBounds = true
            }
        }
        #expect(picture.inkBounds == IntRect(x: 50, y: 50, width: 30, height: 30))
    }

    @Test func filtersApplyInOrderToTheWholeLayer() throws {
        let picture: Bitmap = try Rig.picture {
            $0.add(-50, -50, 100, 200, .opaqueRed) {
                $0.filters = [CAFilter.make("colorInvert"), CAFilter.make("gaussianBlur", ["inputRadius": 4])]
            }
        }
        #expect(picture[5, 50] == 0xFF00_FFFF)
        #expect(abs(Int(picture[49, 50].alpha) + Int(picture[50, 50].alpha) - 255) <= 2)
        #expect((1...100).contains(picture[53, 50].alpha) && picture[53, 50].red == 0)
    }

    @Test func evenAnIdleFilterKeepsBlendingInsideItsLayer() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.backgroundColor = Pixel.opaqueRed.color
            root.add(0, 0, 50, 50, .opaqueBlue) { $0.filters = [CAFilter.make("gaussianBlur")] }
                .add(0, 0, 10, 10, .opaqueBlack) { $0.compositingFilter = "destOut" }
        }
        #expect([picture[5, 5], picture[20, 20]] == [.opaqueRed, .opaqueBlue])
    }

    @Test func aBackdropFiltersOnlyWhatLiesBehindIt() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.add(0, 0, 100, 100, .opaqueRed)
            root.add(CABackdropLayer(), 20, 20, 60, 60) { $0.filters = [CAFilter.make("colorInvert")] }.add(
                0, 0, 10, 10, .opaqueBlue)
            root.add(60, 60, 10, 10, .opaqueGreen)
        }
        #expect([10, 25, 50, 65].map { picture[$0, $0] } == [.opaqueRed, .opaqueBlue, 0xFF00_FFFF, .opaqueGreen])
    }

    @Test func aMeshMovesThePicture() throws {
        let corners: [CGPoint] = [CGPoint(x: 0, y: 0), CGPoint(x: 1, y: 0), CGPoint(x: 1, y: 1), CGPoint(x: 0, y: 1)]
        let mirror: CAMeshTransform = CAMeshTransform(
            vertices: corners.map { ($0, SIMD3(1 - $0.x.native, $0.y.native / 2, 0)) }, faces: [[0, 1, 2, 3]])
        let picture: Bitmap = try Rig.picture {
            $0.add(0, 0, 100, 100) {
                $0.contents = CGImage.quarters()
                $0.setValue(mirror, forKey: "meshTransform")
            }
        }
        #expect([picture[90, 10], picture[10, 40]] == [.opaqueRed, .opaqueWhite])
        #expect(picture.coveredArea == 5000)
    }

    @Test func rasterizationScaleSetsTheResolution() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.add(0, 0, 100, 100, .opaqueBlack) {
                $0.shouldRasterize = true
                $0.rasterizationScale = 0.1
                $0.magnificationFilter = .nearest
            }
            .add(0, 0, 15, 100, .opaqueRed) { $0.allowsEdgeAntialiasing = true }
        }
        #expect([9, 10, 19, 20].map { picture[$0, 50].red } == [255, 128, 128, 0])
    }

    @Test func transitionsMixTheOldLookWithTheNew() throws {
        let comparison: Comparison = try Comparison(gl: .shared())
        let rig: Rig = comparison.rig
        var layer: CALayer = CALayer()
        rig.edit { layer = rig.root.add(0, 0, 100, 100, .opaqueRed) }
        func begin(_ type: CATransitionType, becoming color: Pixel) {
            rig.edit {
                let transition: CATransition = CATransition()
                transition.type = type
                transition.subtype = .fromRight
                transition.duration = 1
                layer.add(transition, forKey: nil)
                layer.backgroundColor = color.color
            }
        }
        begin(.fade, becoming: .opaqueBlue)
        #expect(try comparison.picture(at: 0.25)[50, 50].isNear(0xFFBF_0040))
        #expect(try comparison.picture(at: 2)[50, 50] == .opaqueBlue)
        begin(.push, becoming: .opaqueGreen)
        let pushed: Bitmap = try comparison.picture(at: 2.25)
        #expect(
            pushed[74, 50].blue > 0 && pushed[74, 50].green == 0 && pushed[75, 50].green > 0 && pushed[75, 50].blue == 0
        )
    }

    @Test func eachCopyOfAReplicatorRunsATransitionInItsOwnTime() throws {
        let comparison: Comparison = try Comparison(gl: .shared())
        let rig: Rig = comparison.rig
        var layer: CALayer = CALayer()
        rig.edit {
            let replicator: CAReplicatorLayer = rig.root.add(CAReplicatorLayer(), 0, 0, 100, 100) {
                $0.instanceCount = 2
                $0.instanceDelay = 0.5
                $0.instanceTransform = CATransform3DMakeTranslation(50, 0, 0)
            }
            layer = replicator.add(0, 0, 40, 40).add(0, 0, 40, 40, .opaqueRed)
        }
        rig.edit { fade(layer, to: .opaqueBlue) }
        let midway: Bitmap = try comparison.picture(at: 0.75)
        #expect(midway[20, 20].isNear(0xFF40_00BF) && midway[70, 20].isNear(0xFFBF_0040))
        // An edit has the copies made again.
        rig.edit { layer.superlayer?.position.y += 1 }
        let later: Bitmap = try comparison.picture(at: 1.25)
        #expect(later[20, 20] == .opaqueBlue && later[70, 20].isNear(0xFF40_00BF))
    }

    @Test func anOldLookIsAsFineAsASublayerTransformShowsIt() throws {
        let comparison: Comparison = try Comparison()
        let rig: Rig = comparison.rig
        var layer: CALayer = CALayer()
        rig.edit {
            rig.root.sublayerTransform = CATransform3DMakeScale(8, 8, 1)
            layer = rig.root.add(45, 45, 10, 10) { $0.contents = CGImage.quarters(side: 80) }
        }
        rig.edit { fade(layer, to: .opaqueBlack) }
        let picture: Bitmap = try comparison.picture(at: 0.5)
        #expect(picture[49, 30].isNear(.opaqueRed) && picture[50, 30].isNear(.opaqueGreen))
    }

    @Test func aLayerThatNoReplicatorCopiedHasNoOldLook() throws {
        let comparison: Comparison = try Comparison()
        let rig: Rig = comparison.rig
        let replicator: CAReplicatorLayer = CAReplicatorLayer()
        var layer: CALayer = CALayer()
        rig.edit {
            rig.root.add(replicator, 0, 0, 100, 100) { $0.instanceCount = 0 }
            layer = replicator.add(0, 0, 40, 40, .opaqueRed)
        }
        rig.edit {
            replicator.instanceCount = 1
            fade(layer, to: .opaqueBlue)
        }
        #expect(try comparison.picture(at: 0.5)[20, 20].isNear(0x8000_0080))
    }

    @Test func copyClearsTheTurnedBoxAroundAllItsSublayers() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.backgroundColor = Pixel.opaqueWhite.color
            let layer: CALayer = root.add(30, 30, 40, 40) {
                $0.compositingFilter = "copy"
                $0.sublayerTransform = CATransform3DMakeRotation(.pi / 4, 0, 0, 1)
            }
            layer.add(0, 0, 10, 10, .opaqueRed)
            layer.add(30, 30, 10, 10, .opaqueRed)
        }
        // The sublayers turn into a column, but the square around them reaches 20√2 to each side.
        #expect([picture[21, 50], picture[22, 50]] == [.opaqueWhite, 0])
    }

    @Test func copyClearsAroundThePointsOfATurnedPath() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.backgroundColor = Pixel.opaqueWhite.color
            let diamond: CGMutablePath = CGMutablePath()
            diamond.addLines(between: [(20, 0), (40, 20), (20, 40), (0, 20)].map { CGPoint(x: $0, y: $1) })
            root.add(30, 30, 40, 40) { $0.compositingFilter = "copy" }.add(CAShapeLayer(), 0, 0, 40, 40) {
                $0.path = diamond
                $0.transform = CATransform3DMakeRotation(.pi / 4, 0, 0, 1)
            }
        }
        // It turns into a square that reaches 10√2 to each side.
        #expect([picture[34, 50], picture[37, 50]] == [.opaqueWhite, .opaqueBlack])
    }

    private func fade(_ layer: CALayer, to color: Pixel) {
        let transition: CATransition = CATransition()
        transition.duration = 1
        layer.add(transition, forKey: nil)
        layer.backgroundColor = color.color
    }

    @Test func aCellsFilterBiasChoosesItsLevelOfDetail() throws {
        let reds: [UInt8] = try [0, -4].map { (bias: Float) in
            let cell: CAEmitterCell = CAEmitterCell()
            cell.contents = CGImage.quarters(side: 32)
            cell.birthRate = 1
            cell.lifetime = 0.9
            cell.scale = 0.5
            cell.minificationFilter = CALayerContentsFilter.trilinear.rawValue
            cell.minificationFilterBias = bias
            let picture: Bitmap = try Rig.picture(at: 1.5) { root in
                root.add(CAEmitterLayer(), 50, 50, 1, 1) { $0.emitterCells = [cell] }
            }
            return picture[45, 45].red
        }
        // The last level is the mean of red, green, blue and white.
        #expect(reds == [255, 128])
    }

    @Test func aLayerThatIsHiddenFadesOut() throws {
        let comparison: Comparison = try Comparison(gl: .shared())
        var layer: CALayer = CALayer()
        comparison.rig.edit { layer = comparison.rig.root.add(0, 0, 100, 100, .opaqueRed) }
        comparison.rig.stage.perform {
            CATransaction.setAnimationDuration(1)
            CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
            layer.isHidden = true
        }
        #expect(try comparison.picture(at: 0.25)[50, 50].isNear(0xBFBF_0000))
        #expect(try comparison.picture(at: 1.5).inkBounds.isEmpty)
    }

    @Test func replicatorsCompoundTransformColourAndDelay() throws {
        let picture: Bitmap = try Rig.picture(at: 1) { root in
            let replicator: CAReplicatorLayer = root.add(CAReplicatorLayer(), 0, 0, 100, 100) {
                $0.instanceCount = 3
                $0.instanceDelay = 0.5
                $0.instanceRedOffset = -0.5
                $0.instanceTransform = CATransform3DMakeTranslation(30, 0, 0)
            }
            replicator.add(0, 0, 10, 10, .opaqueWhite).animate("position.y", from: 5, to: 85)
        }
        #expect([picture[5, 85], picture[35, 45], picture[65, 5]] == [.opaqueWhite, 0xFF80_FFFF, 0xFF00_FFFF])
        #expect(picture.coveredArea == 300)
    }

    @Test func aReplicatorCopiesTheMaskOfAMask() throws {
        func block(width: Double) -> CALayer { CALayer().add(0, 0, width, 10, .opaqueWhite) }
        let picture: Bitmap = try Rig.picture { root in
            let layer: CALayer = root.add(CAReplicatorLayer(), 0, 0, 100, 100).add(0, 0, 30, 10, .opaqueRed)
            layer.mask = block(width: 20)
            layer.mask?.mask = block(width: 10)
        }
        #expect(picture.coveredArea == 100)
    }

    @Test func nestedReplicatorsMultiplyAndTurnAboutTheCentre() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.add(CAReplicatorLayer(), 0, 0, 100, 100) {
                $0.instanceCount = 4
                $0.instanceTransform = CATransform3DMakeRotation(.pi / 2, 0, 0, 1)
            }
            .add(CAReplicatorLayer(), 0, 0, 10, 10) {
                $0.instanceCount = 2
                $0.instanceTransform = CATransform3DMakeTranslation(20, 0, 0)
            }
            .add(0, 0, 10, 10, .opaqueRed)
        }
        #expect(picture.coveredArea == 800)
        #expect([picture[25, 5], picture[95, 25], picture[75, 95], picture[5, 75]].allSatisfy { $0 == .opaqueRed })
    }

    @Test func particlesAreDrawnWhereTheirVelocityTakesThem() throws {
        let picture: Bitmap = try Rig.picture(at: 1) { root in
            let cell: CAEmitterCell = CAEmitterCell()
            cell.contents = CGImage.quarters(side: 4)
            cell.birthRate = 200
            cell.lifetime = 5
            cell.xAcceleration = 100
            root.add(CAEmitterLayer(), 0, 0, 100, 100) {
                $0.emitterCells = [cell]
                $0.emitterPosition = CGPoint(x: 20, y: 50)
            }
        }
        let ink: IntRect = picture.inkBounds
        #expect(ink.minX == 18 && (71...72).contains(ink.maxX) && ink.minY == 48 && ink.maxY == 52)
    }
}
