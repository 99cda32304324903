import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Testing

/// Counts the work that a frame takes.
@Suite struct WorkTests {
    private func rig(width: Int = 400, height: Int = 300, _ build: (CALayer) -> Void) throws -> Rig {
        let rig: Rig = try Rig(width: width, height: height)
        rig.edit { build(rig.root) }
        return rig
    }

    private func causes(_ frame: Frame) -> [OffscreenCause] { frame.record.offscreenPasses.map(\.cause) }

    @Test func aStillFrameCostsNothing() throws {
        let rig: Rig = try rig { $0.add(0, 0, 50, 50, .opaqueRed).animate("opacity", from: 0, to: 1) }
        _ = try rig.frame(at: 0.5)
        #expect(rig.compositors[0].nextChange(after: 0.5) == 0.5)
        let last: Frame = try rig.frame(at: 2)
        let still: Frame = try rig.frame(at: 3)
        #expect(still.damage.isEmpty && still.record.layersVisited == 0 && still.bitmap === last.bitmap)
        #expect(rig.compositors[0].nextChange(after: 3) == nil)
    }

    @Test func animationsBelowAHiddenLayerSleepAndWakeWithIt() throws {
        let rig: Rig = try rig { root in
            let fade: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: "opacity")
            fade.values = [0, 0, 1, 1]
            fade.keyTimes = [0, 0.5, 0.5, 1]
            fade.duration = 4
            let curtain: CALayer = root.add(0, 0, 400, 300)
            curtain.add(fade, forKey: nil)
            for row in 0..<10 {
                curtain.add(0, Double(20 * row), 20, 20, .opaqueRed).animate(
                    "position.x", from: 10, to: 410, duration: 4)
            }
        }
        _ = try rig.frame(at: 0.25)
        _ = try rig.frame(at: 0.5)
        #expect(try rig.frame(at: 1).record.layersSampled == 0)
        let shown: Frame = try rig.frame(at: 3)
        #expect(shown.record.layersSampled == 11 && shown.bitmap[310, 10] == .opaqueRed)
    }

    @Test func changesInOppositeCornersStayApart() throws {
        let rig: Rig = try rig { root in
            for corner in [0.0, 1] {
                root.add(380 * corner, 280 * corner, 20, 20, .opaqueRed).animate("opacity", from: 1, to: 0)
            }
        }
        let first: Frame = try rig.frame()
        let second: Frame = try rig.frame(at: 0.5)
        #expect(second.record.damagedPixels <= 2 * 24 * 24)
        #expect(first.bitmap[5, 5] == .opaqueRed && second.bitmap[5, 5].alpha == 128)
    }

    @Test func scrollingByWholePixelsDrawsOnlyWhatComesIntoView() throws {
        let rig: Rig = try rig { root in
            for row in 0..<40 { root.add(0, Double(row * 30), 400, 20) { $0.contents = CGImage.quarters() } }
        }
        _ = try rig.frame()
        rig.edit { rig.root.bounds.origin.y = 7 }
        let whole: FrameRecord = try rig.frame().record
        #expect(whole.scrolledPixels == 400 * 293 && whole.damagedPixels == 400 * 7)
        rig.edit { rig.root.bounds.origin.y = 7.5 }
        #expect(try rig.frame().record.scrolledPixels == 0)
    }

    @Test func smallParticlesAreOneItem() throws {
        let rig: Rig = try rig { root in
            let cell: CAEmitterCell = CAEmitterCell()
            cell.contents = CGImage.quarters(side: 6)
            cell.birthRate = 500
            cell.lifetime = 1
            cell.velocity = 100
            cell.emissionRange = 2 * .pi
            root.add(CAEmitterLayer(), 0, 0, 400, 300) {
                $0.emitterCells = [cell]
                $0.emitterPosition = CGPoint(x: 200, y: 150)
            }
        }
        let frame: Frame = try rig.frame(at: 2)
        #expect(frame.record.drawItems == 2 && frame.bitmap.coveredArea > 5000)
    }

    @Test func removingOneOfManySublayersRedrawsOnlyItsPlace() throws {
        let rig: Rig = try rig { root in
            for index in 0..<100 { root.add(Double(index % 10 * 40), Double(index / 10 * 30), 20, 20, .opaqueRed) }
        }
        _ = try rig.frame()
        rig.edit { rig.root.sublayers?[11].removeFromSuperlayer() }
        #expect(try rig.frame().record.damagedPixels <= 26 * 26)
    }

    @Test(arguments: [false, true]) func workFollowsWhatIsVisibleAndWhatChanged(isShuffled: Bool) throws {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        let side: Int = 150
        let rig: Rig = try rig { root in
            root.sublayerTransform = .perspective(500)
            for cell in isShuffled ? (0..<side * side).shuffled(using: &random) : Array(0..<side * side) {
                root.add(Double(cell % side * 50), Double(cell / side * 50), 40, 40, .opaqueRed) { $0.zPosition = -100 }
            }
            root.animate("bounds.origin.x", from: 0, to: 1000)
        }
        _ = try rig.frame()
        let scrolled: FrameRecord = try rig.frame(at: 0.5).record
        #expect(scrolled.layersRefreshed == 1 && scrolled.layersVisited < 100 && scrolled.layersTested < 400)
        rig.edit { rig.root.sublayers?[7].opacity = 0.5 }
        #expect(try rig.frame(at: 0.5).record.layersRefreshed == 2)
    }

    @Test func whatOpaqueLayersCoverIsNotPainted() throws {
        let photo: CGImage = CGImage(bitmap: .gradient(width: 400, height: 300))
        let rig: Rig = try rig { root in
            for _ in 0..<10 { root.add(0, 0, 400, 300) { $0.contents = photo } }
            root.add(0, 0, 400, 300, .opaqueRed) { $0.cornerRadius = 10 }
        }
        #expect(try rig.frame().record.paintedPixels <= 400 * (300 + 2 * 10))
    }

    @Test func stackedColoursArePaintedOnlyWhereRowsDiffer() throws {
        let rig: Rig = try Rig(width: 400, height: 128, variants: [{ _ in }, { $0.optimizes = false }])
        rig.edit {
            for cell in 0..<400 {
                rig.root.add(Double(cell), Double(cell % 5 * 23), 10, 60, 0xFF00_0000 + Pixel(cell * 997))
            }
        }
        let frames: [Frame] = try rig.frames(at: 0)
        #expect(PixelDifference(frames[0].bitmap, frames[1].bitmap).largest == 0)
        #expect(frames[0].record.paintedPixels < 2 * 400 * 128 && frames[1].record.paintedPixels > 4 * 400 * 128)
    }

    @Test func theUsualCardNeedsNoOffscreenPassAfterTheFirstFrame() throws {
        let rig: Rig = try rig { root in
            for row in 0..<3 {
                root.add(20, Double(row * 100), 300, 80) {
                    $0.shadowOpacity = 0.5
                    $0.shadowRadius = 6
                }
                .add(0, 0, 300, 80) {
                    $0.contents = CGImage.quarters()
                    $0.cornerRadius = 12
                    $0.masksToBounds = true
                }
            }
            root.animate("bounds.origin.y", from: 0, to: 10)
        }
        #expect(causes(try rig.frame()) == [.shadowPath, .shadowBlur])
        let next: Frame = try rig.frame(at: 0.123)
        #expect(causes(next).isEmpty && next.record.cache.hits == 3)
    }

    @Test func opacityGoesDownToPartsThatDoNotOverlap() throws {
        for (step, expected): (Double, [OffscreenCause]) in [(30, []), (10, [.groupOpacity])] {
            let rig: Rig = try rig { root in
                let group: CALayer = root.add(0, 0, 400, 300) { $0.opacity = 0.5 }
                for cell in 0..<9 { group.add(Double(cell % 3) * step, Double(cell / 3) * step, 20, 20, .opaqueRed) }
            }
            #expect(causes(try rig.frame()) == expected)
        }
    }

    @Test func aRasterizedLayerIsKeptAcrossMovesAndFadesUntilItChangesInside() throws {
        var layer: CALayer = CALayer()
        var child: CALayer = CALayer()
        let rig: Rig = try rig { root in
            layer = root.add(0, 0, 100, 100, .opaqueRed) { $0.shouldRasterize = true }
            child = layer.add(0, 0, 10, 10, .opaqueBlue)
        }
        #expect(try rig.frame().record.cache.misses == 1)
        rig.edit {
            layer.position = CGPoint(x: 80.3, y: 90)
            layer.opacity = 0.5
            layer.transform = CATransform3DMakeRotation(1, 0, 0, 1)
        }
        let moved: CacheCounts = try rig.frame().record.cache
        #expect(moved.hits == 1 && moved.misses == 0)
        rig.edit { child.opacity = 0.5 }
        #expect(try rig.frame().record.cache.misses == 1)
    }

    @Test func costlySubtreesAreCachedOnlyWhileStableAndOnWholePixels() throws {
        for (keyPath, end, isCached) in [
            ("position.x", 110.0, true), ("position.x", 103.3, false), ("cornerRadius", 10, false),
        ] {
            let rig: Rig = try rig { root in
                root.add(50, 50, 100, 100, .opaqueRed) {
                    $0.filters = [CAFilter.make("gaussianBlur", ["inputRadius": 5])]
                }
                .animate(keyPath, from: keyPath == "position.x" ? 100 : 0, to: end)
            }
            let frames: [Frame] = try (0..<6).map { try rig.frame(at: Double($0) / 10) }
            #expect(frames.count { causes($0).contains(.automaticCache) } == (isCached ? 1 : 0))
            #expect(causes(frames[5]).isEmpty == isCached)
        }
    }

    @Test func theCacheKeepsToItsBudgetAndGivesMemoryBack() throws {
        let rig: Rig = try Rig(width: 400, height: 300, variants: [{ $0.cacheByteLimit = 200_000 }])
        rig.edit {
            for cell in 0..<12 {
                rig.root.add(Double(cell % 4 * 100), Double(cell / 4 * 100), 100, 100, .opaqueRed) {
                    $0.shouldRasterize = true
                }
            }
        }
        let frame: Frame = try rig.frame()
        #expect(frame.record.cache.evictions > 0 && (100_000...200_000).contains(frame.record.cache.bytes))
        #expect(frame.bitmap.coveredArea == 400 * 300)
    }

    @Test func aStoppedFrameLeavesTheNextOneWhole() throws {
        let rig: Rig = try rig { $0.add(0, 0, 400, 300, .opaqueRed) { $0.shouldRasterize = true } }
        #expect(throws: RenderError.stopped) { try rig.compositors[0].renderFrame(at: 0) { true } }
        #expect(try rig.frame().bitmap.pixels.allSatisfy { $0 == .opaqueRed })
    }

    @Test func limitsAreNamed() throws {
        let rig: Rig = try Rig(variants: [{ $0.replicatedLayerLimit = 1000 }])
        rig.edit {
            rig.root.add(CAReplicatorLayer(), 0, 0, 9, 9) { $0.instanceCount = .max }.add(0, 0, 1, 1, .opaqueRed)
        }
        #expect(throws: RenderError.tooManyReplicatedLayers(limit: 1000)) { try rig.frame() }
        #expect(throws: RenderError.impossibleSize(width: 0, height: 5)) {
            try Compositor(settings: RenderSettings(width: 0, height: 5))
        }
    }

    @Test func aVeryDeepTreeIsDrawn() throws {
        let rig: Rig = try rig { root in
            var top: CALayer = CALayer()
            top.add(0, 0, 10, 10, .opaqueRed)
            for _ in 0..<20_000 {
                let parent: CALayer = CALayer()
                parent.addSublayer(top)
                top = parent
            }
            root.addSublayer(top)
        }
        #expect(try rig.frame().bitmap.coveredArea == 100)
    }
}
