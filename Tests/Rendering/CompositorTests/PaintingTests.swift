import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Testing

@Suite struct PaintingTests {
    @Test func aHairlineBorderCoversItsOwnArea() throws {
        let picture: Bitmap = try Rig.picture {
            $0.add(9.75, 10, 60, 40) {
                $0.borderWidth = 0.4
                $0.allowsEdgeAntialiasing = true
            }
        }
        #expect(picture[69, 30].isNear(0x6600_0000) && abs(picture.coveredArea - (60 * 40 - 59.2 * 39.2)) < 1)
    }

    @Test func theBorderCoversSublayersWhichCoverContentsAndBackground() throws {
        let picture: Bitmap = try Rig.picture { root in
            let layer: CALayer = root.add(10, 10, 80, 80, .opaqueBlack) {
                $0.contents = CGImage.quarters()
                $0.contentsGravity = .center
                $0.borderWidth = 5
                $0.borderColor = Pixel.opaqueGreen.color
            }
            layer.add(-5, 32, 40, 4, .opaqueBlue)
        }
        #expect(
            [7, 12, 20, 42, 47].map { picture[$0, 44] } == [
                .opaqueBlue, .opaqueGreen, .opaqueBlue, .opaqueBlue, .opaqueRed,
            ])
        #expect(picture[20, 20] == .opaqueBlack)
    }

    @Test func edgesAreHardUnlessAntialiasingIsAllowed() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.add(10.25, 0, 10, 10, .opaqueRed)
            root.add(10.25, 20, 10, 10, .opaqueRed) { $0.allowsEdgeAntialiasing = true }
            root.add(10.25, 40, 10, 10, .opaqueRed) {
                $0.allowsEdgeAntialiasing = true
                $0.edgeAntialiasingMask = .layerRightEdge
            }
        }
        #expect(
            [5, 25, 45].map { [picture[10, $0].alpha, picture[20, $0].alpha] } == [[255, 0], [191, 64], [255, 64]])
    }

    @Test func cornersTakeAwayTheirArea() throws {
        func area(_ configure: (CALayer) -> Void) throws -> Double {
            try Rig.picture { configure($0.add(10, 10, 80, 70, .opaqueRed) { $0.cornerRadius = 20 }) }.coveredArea
        }
        let corner: Double = 400 * (1 - .pi / 4)
        #expect(abs(try area { _ in } - (5600 - 4 * corner)) < 3)
        #expect(abs(try area { $0.masksToBounds = true } - (5600 - 4 * corner)) < 3)
        #expect(abs(try area { $0.maskedCorners = [.layerMinXMinYCorner] } - (5600 - corner)) < 1)
        // A continuous corner is the same across its diagonal, and leaves the edge earlier.
        #expect((5...30).contains(try area { _ in } - area { $0.cornerCurve = .continuous }))
    }

    @Test func onlyClippingRoundsContentsAndSublayers() throws {
        for clips in [false, true] {
            let picture: Bitmap = try Rig.picture { root in
                root.add(10, 10, 80, 80) {
                    $0.contents = CGImage.quarters()
                    $0.cornerRadius = 20
                    $0.masksToBounds = clips
                }
                .add(70, 70, 20, 20, .opaqueBlue)
            }
            #expect(
                [picture[11, 11], picture[88, 88], picture[95, 95]]
                    == (clips ? [0, 0, 0] : [.opaqueRed, .opaqueBlue, .opaqueBlue]))
        }
    }

    @Test func groupOpacityFadesOnceAndWithoutItEachPartFades() throws {
        for isGrouped in [true, false] {
            let picture: Bitmap = try Rig.picture { root in
                root.add(0, 0, 50, 50, .opaqueRed) {
                    $0.opacity = 0.5
                    $0.allowsGroupOpacity = isGrouped
                }.add(
                    10, 10, 20, 20, .opaqueBlue)
            }
            #expect(picture[15, 15].isNear(isGrouped ? 0x8000_0080 : 0xBF40_0080))
        }
    }

    @Test func onlyAMasksAlphaCounts() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.add(20, 20, 60, 60, .opaqueRed) { layer in
                layer.mask = CALayer()
                layer.mask?.add(0, 0, 30, 30, 0x8000_8000)
            }
        }
        #expect(picture.inkBounds == IntRect(x: 20, y: 20, width: 30, height: 30))
        #expect(picture[30, 30] == 0x8080_0000)
    }

    /// There are enough of them, in no order of place, for their index to arrange them along a curve.
    @Test func scatteredSiblingsOverlapInTheOrderOfTheirList() throws {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        _ = try Rig.picture { root in
            for cell in (0..<60 * 60).shuffled(using: &random) {
                let color: Pixel = .opaqueBlack | Pixel.random(in: 0...0xFF_FFFF, using: &random)
                root.add(Double(cell % 60 * 20), Double(cell / 60 * 20), 30, 30, color)
            }
        }
    }

    @Test func theTexelsOfAMuchEnlargedImageMeetWhereTheyShould() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.add(-950, -950, 2000, 2000) {
                $0.contents = CGImage.quarters(side: 2)
                $0.magnificationFilter = .nearest
            }
        }
        #expect([picture[49, 49], picture[50, 49]] == [.opaqueRed, .opaqueGreen])
        #expect([picture[49, 50], picture[50, 50]] == [.opaqueBlue, .opaqueWhite])
    }

    @Test(arguments: [0.06, 0.24, 0.6, 2], [false, true])
    func theCornersOfShearedImagesAreCoveredByTheirArea(shear: Double, areParticles: Bool) throws {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        let cell: CAEmitterCell = CAEmitterCell()
        cell.contents = CGImage.quarters(side: 6)
        cell.birthRate = 1
        cell.lifetime = 0.9
        _ = try Rig.picture(at: 1.5) { root in
            for index in 0..<25 {
                let x: Double = Double(index % 5 * 20) + random.double(6...7)
                let y: Double = Double(index / 5 * 20) + random.double(6...7)
                let layer: CALayer = root.add(areParticles ? CAEmitterLayer() : CALayer(), x, y, 6, 6)
                if let emitter = layer as? CAEmitterLayer {
                    emitter.emitterCells = [cell]
                } else {
                    layer.contents = cell.contents
                }
                layer.allowsEdgeAntialiasing = true
                layer.setAffineTransform(
                    CGAffineTransform(a: 1, b: 0, c: shear, d: 1, tx: 0, ty: 0)
                        .concatenating(CGAffineTransform(rotationAngle: random.double(0...6))))
            }
        }
    }

    @Test(arguments: [(40, 0), (-40, 0), (0, 40), (0, -40)])
    func aMaskThatOnlyTouchesItsLayerLetsNoSeamThrough(x: Double, y: Double) throws {
        let picture: Bitmap = try Rig.picture { root in
            root.add(20.4, 20.4, 40, 40, .opaqueRed) {
                let mask: CALayer = CALayer()
                mask.frame = CGRect(x: 10 + x, y: 10 + y, width: 40, height: 40)
                mask.backgroundColor = Pixel.opaqueBlack.color
                mask.allowsEdgeAntialiasing = true
                $0.bounds.origin = CGPoint(x: 10, y: 10)
                $0.allowsEdgeAntialiasing = true
                $0.mask = mask
            }
        }
        #expect(picture.inkBounds.isEmpty)
    }

    @Test func imagesStayUprightUnderFlips() throws {
        for (isYUp, isFlipped) in [(false, false), (false, true), (true, false), (true, true)] {
            let picture: Bitmap = try Rig.picture(isYUp: isYUp) { root in
                root.isGeometryFlipped = isFlipped
                root.add(0, 0, 20, 20) { $0.contents = CGImage.quarters() }
            }
            let top: Int = isYUp == isFlipped ? 0 : 80
            #expect([picture[2, top + 2], picture[17, top + 17]] == [.opaqueRed, .opaqueWhite])
        }
    }

    @Test func gravityPlacesContentsAndTopMeansMaximumY() throws {
        let cases: [(CALayerContentsGravity, IntRect)] = [
            (.top, IntRect(x: 45, y: 60, width: 10, height: 10)),
            (.bottomLeft, IntRect(x: 10, y: 30, width: 10, height: 10)),
            (.resizeAspect, IntRect(x: 30, y: 30, width: 40, height: 40)),
            (.resizeAspectFill, IntRect(x: 10, y: 10, width: 80, height: 80)),
        ]
        for (gravity, expected) in cases {
            let picture: Bitmap = try Rig.picture {
                $0.add(10, 30, 80, 40) {
                    $0.contents = CGImage.quarters()
                    $0.contentsGravity = gravity
                    $0.contentsScale = 2
                }
            }
            #expect(picture.inkBounds == expected, "\(gravity)")
        }
    }

    @Test func contentsRectCropsAndRepeatsEdges() throws {
        let picture: Bitmap = try Rig.picture {
            $0.add(0, 0, 100, 100) {
                $0.contents = CGImage.quarters()
                $0.contentsRect = CGRect(x: 0.5, y: 0, width: 2, height: 0.4)
            }
        }
        #expect([picture[10, 10], picture[95, 95]] == [.opaqueGreen, .opaqueGreen])
    }

    @Test(arguments: [false, true]) func nineSlicesKeepTheirCorners(isYUp: Bool) throws {
        let picture: Bitmap = try Rig.picture(isYUp: isYUp) {
            $0.add(0, 0, 100, 100) {
                $0.contents = CGImage.quarters()
                $0.contentsCenter = CGRect(x: 0.6, y: isYUp ? 0.3 : 0.6, width: 0.1, height: 0.1)
            }
        }
        #expect(
            [picture[9, 9], picture[10, 9], picture[9, 10], picture[50, 50]] == [
                .opaqueRed, .opaqueGreen, .opaqueBlue, .opaqueWhite,
            ])
        #expect(picture.coveredArea == 10_000)
    }

    @Test(arguments: [false, true]) func repeatedContentsStartAtTheTopLeft(isYUp: Bool) throws {
        let picture: Bitmap = try Rig.picture(isYUp: isYUp) {
            $0.add(5, 5, 90, 90) {
                $0.contents = CGImage.quarters()
                $0.setValue("repeat", forKey: "contentsScaling")
            }
        }
        #expect(
            [picture[6, 6], picture[56, 6], picture[46, 76], picture[94, 94]] == [
                .opaqueRed, .opaqueGreen, .opaqueBlue, .opaqueRed,
            ])
        #expect(picture.coveredArea == 8_100)
    }

    @Test func onlyTheMiddleOfNineSlicesIsRepeated() throws {
        let picture: Bitmap = try Rig.picture {
            $0.add(0, 0, 100, 100) {
                $0.contents = CGImage.quarters()
                $0.contentsCenter = CGRect(x: 0.25, y: 0.25, width: 0.5, height: 0.5)
                $0.setValue("repeat", forKey: "contentsScaling")
            }
        }
        #expect(
            [2, 7, 12, 17, 22, 97].map { picture[$0, 2] } == [
                .opaqueRed, .opaqueRed, .opaqueGreen, .opaqueRed, .opaqueGreen, .opaqueGreen,
            ])
    }

    @Test func aColourMultipliesTheContentsAlone() throws {
        let picture: Bitmap = try Rig.picture {
            $0.add(0, 0, 100, 100, .opaqueBlue) {
                $0.contents = CGImage.quarters()
                $0.setValue(CGColor(srgbRed: 1, green: 0.5, blue: 0, alpha: 0.5), forKey: "contentsMultiplyColor")
            }
        }
        #expect(picture[90, 90].isNear(0xFF80_4080, within: 1))
    }

    @Test func anUnsharpMaskOvershootsAtAnEdge() throws {
        let picture: Bitmap = try Rig.picture {
            $0.add(0, 0, 100, 100, 0xFF60_6060) {
                $0.add(50, 0, 50, 100, 0xFFA0_A0A0)
                $0.filters = [CAFilter.make("CIUnsharpMask", ["inputRadius": 4, "inputIntensity": 1])]
            }
        }
        // Half a pixel from the step of 64, the blur has moved by 45% of it.
        #expect(picture[49, 50].isNear(0xFF43_4343, within: 2) && picture[50, 50].isNear(0xFFBD_BDBD, within: 2))
        #expect(picture[2, 2].isNear(0xFF60_6060, within: 1))
    }

    /// At 1.5 s, it has two particles in the middle of the picture.
    private func addEmitter(of image: CGImage, to root: CALayer) -> (CAEmitterLayer, CAEmitterCell) {
        let cell: CAEmitterCell = CAEmitterCell()
        cell.contents = image
        cell.birthRate = 1.5
        cell.lifetime = 9
        let emitter: CAEmitterLayer = CAEmitterLayer()
        root.add(emitter, 50, 50, 0, 0)
        return (emitter, cell)
    }

    @Test(arguments: [false, true]) func pointParticlesStayUpright(isYUp: Bool) throws {
        let picture: Bitmap = try Rig.picture(at: 1.5, isYUp: isYUp) {
            let (emitter, cell) = addEmitter(of: .quarters(), to: $0)
            cell.spin = 1
            cell.setValue("point", forKey: "particleType")
            emitter.emitterCells = [cell]
            emitter.transform = CATransform3DMakeRotation(2, 0, 0, 1)
        }
        #expect([picture[41, 41], picture[58, 41], picture[41, 58]] == [.opaqueRed, .opaqueGreen, .opaqueBlue])
    }

    @Test func additiveParticlesBrightenOnlyEachOther() throws {
        let picture: Bitmap = try Rig.picture(at: 1.5) {
            $0.backgroundColor = Pixel.opaqueRed.color
            let (emitter, cell) = addEmitter(of: .quarters(), to: $0)
            cell.color = Pixel(0xFF20_2020).color
            emitter.emitterCells = [cell]
            emitter.renderMode = .additive
        }
        #expect(picture[55, 55].isNear(0xFF40_4040, within: 1))
    }

    @Test func nearestMagnificationKeepsEdgesHard() throws {
        for (filter, expected): (CALayerContentsFilter, Pixel) in [(.nearest, .opaqueRed), (.linear, 0xFF82_7D00)] {
            let picture: Bitmap = try Rig.picture {
                $0.add(0, 0, 100, 100) {
                    $0.contents = CGImage.quarters(side: 2)
                    $0.magnificationFilter = filter
                }
            }
            #expect(picture[49, 5].isNear(expected, within: 2))
        }
    }

    @Test func shapesAreFilledAndStrokedBeyondTheirBounds() throws {
        let circle: CGPath = CGPath(ellipseIn: CGRect(x: -30, y: -30, width: 60, height: 60), transform: nil)
        let filled: Bitmap = try Rig.picture { $0.add(CAShapeLayer(), 50, 50, 0, 0) { $0.path = circle } }
        #expect(abs(filled.coveredArea - 900 * .pi) < 15)
        let stroked: Bitmap = try Rig.picture {
            $0.add(CAShapeLayer(), 50, 50, 0, 0) {
                $0.path = circle
                $0.fillColor = nil
                $0.strokeColor = Pixel.opaqueRed.color
                $0.lineWidth = 4
                $0.strokeEnd = 0.25
            }
        }
        #expect(abs(stroked.coveredArea - 60 * .pi) < 2)
        #expect(stroked.inkBounds.minX >= 49 && stroked.inkBounds.minY >= 49)
    }

    @Test func gradientsFollowTheirPoints() throws {
        func picture(_ type: CAGradientLayerType, _ start: CGPoint, _ end: CGPoint) throws -> Bitmap {
            try Rig.picture {
                $0.add(CAGradientLayer(), 0, 0, 100, 100) {
                    $0.colors = [Pixel.opaqueBlack.color, Pixel.opaqueRed.color]
                    $0.type = type
                    $0.startPoint = start
                    $0.endPoint = end
                }
            }
        }
        let middle: CGPoint = CGPoint(x: 0.505, y: 0.505)
        #expect(try picture(.axial, .zero, CGPoint(x: 0, y: 0.5))[70, 12].red == 64)
        let radial: Bitmap = try picture(.radial, middle, CGPoint(x: 0.905, y: 0.705))
        #expect([radial[60, 50].red, radial[50, 45].red, radial[0, 0].red] == [64, 64, 255])
        let conic: Bitmap = try picture(.conic, middle, CGPoint(x: 1, y: 0.505))
        #expect([conic[50, 90].red, conic[50, 10].red] == [64, 191])
    }

    @Test func compositingFiltersBlendTheWholeLayer() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.backgroundColor = Pixel(0xFF80_8080).color
            root.add(0, 0, 50, 50, .opaqueRed) { $0.compositingFilter = "multiplyBlendMode" }.add(
                0, 0, 10, 10, .opaqueBlue)
        }
        #expect([picture[5, 5], picture[30, 30], picture[70, 70]] == [0xFF00_0080, 0xFF80_0000, 0xFF80_8080])
    }
}
