/// What one frame took. All but the times are the same on every machine.
public struct ProfiledFrame: Sendable, Encodable {
    /// Measured seconds. No part is counted in another.
    public struct Times: Sendable, Encodable {
        /// The app's own code, in `Stage.perform(_:)` and in callbacks.
        public internal(set) var application: Double = 0
        /// `layoutSublayers()`.
        public internal(set) var layout: Double = 0
        /// `display()` and `draw(in:)`.
        public internal(set) var display: Double = 0
        /// Image files decoded on the app's thread.
        public internal(set) var decoding: Double = 0
        /// The rest of committing.
        public internal(set) var commit: Double = 0
        /// Sampling animations, and finding what changed.
        public internal(set) var animation: Double = 0
        /// Image files that the frame had to decode before it could be drawn.
        public internal(set) var lateDecoding: Double = 0
        /// Deciding what to draw.
        public internal(set) var planning: Double = 0
        /// Drawing.
        public internal(set) var drawing: Double = 0

        /// The parts on the app's thread.
        public var commitSide: Double { application + layout + display + decoding + commit }
        /// The parts on the render thread.
        public var renderSide: Double { animation + lateDecoding + planning + drawing }
        /// All the parts.
        public var total: Double { commitSide + renderSide }

        /// In the order in which they happen.
        static var parts: [(name: String, field: WritableKeyPath<Times, Double>, isCommitSide: Bool)] {
            [
                ("application", \.application, true), ("layout", \.layout, true), ("display", \.display, true),
                ("decoding", \.decoding, true), ("commit", \.commit, true), ("animation", \.animation, false),
                ("lateDecoding", \.lateDecoding, false), ("planning", \.planning, false), ("drawing", \.drawing, false),
            ]
        }

        func combined(with other: Times, by operation: (Double, Double) -> Double) -> Times {
            var result: Times = self
            for part in Self.parts {
                result[keyPath: part.field] = operation(self[keyPath: part.field], other[keyPath: part.field])
            }
            return result
        }
    }

    /// Counts of layers, replicators' copies included.
    public struct Layers: Sendable, Encodable {
        /// All on the stage.
        public let inTree: Int
        /// Those that are off screen, clipped away, hidden or empty.
        public let culled: Int
        /// Those under a change that were not drawn, because opaque layers cover them. Copies count once.
        public let covered: Int
        /// Those of which anything was drawn. Copies count once.
        public let drawn: Int
    }

    /// The drawing of something apart from the frame.
    public struct Pass: Sendable, Encodable {
        /// Such as `shadow`, `mask` or `groupOpacity`.
        public let cause: String
        /// The `ProfiledLayer.id` of the layer that needs it.
        public let layer: Int
        /// Its area.
        public let pixels: Int
    }

    /// Bytes of pixels.
    public struct Memory: Sendable, Encodable {
        /// What layers have drawn.
        public let backingStores: Int
        /// The images that layers and their animations hold, as if all were decoded.
        public let images: Int
        /// What Acetate has cached.
        public let caches: Int

        /// All three.
        public var total: Int { backingStores + images + caches }
    }

    /// The stage's time that the frame shows.
    public let time: Double
    /// What it took.
    public let times: Times
    /// What became of the layers.
    public let layers: Layers
    /// The offscreen passes that Acetate made.
    public let passes: [Pass]
    /// The layers that an iPhone would draw offscreen, by Apple's documentation, once for each cause.
    public let documentedPasses: [Pass]
    /// How many layers lie on the average pixel, hidden ones included.
    public let overdraw: Double
    /// The pixels of the frame that Acetate drew again.
    public let redrawnPixels: Int
    /// The pixels that Acetate painted, counting each time, offscreen too.
    public let paintedPixels: Int
    /// How many cached pictures were used.
    public let cacheHits: Int
    /// How many pictures were drawn for the cache.
    public let cacheMisses: Int
    /// What was held after the frame.
    public let memory: Memory

    init(_ frame: ObservedFrame, time: Double, appTimes: Times) {
        let record: FrameRecord = frame.record
        let work: PlanWork = frame.inspection.work
        var times: Times = appTimes
        times.lateDecoding = frame.inspection.decodings.reduce(0) { $0 + $1.seconds }
        times.animation = record.animationTime
        times.drawing = record.drawingTime
        times.planning = max(record.planningTime - times.lateDecoding, 0)
        self.time = time
        self.times = times
        layers = Layers(
            inTree: record.layersInTree, culled: record.layersInTree - frame.survey.nodeCount,
            covered: work.covered.count, drawn: work.byLayer.count)
        passes = record.offscreenPasses.compactMap { pass in
            frame.catalog.keys[pass.layer].map { Pass(cause: "\(pass.cause)", layer: $0, pixels: pass.area.area) }
        }
        // The first frame has to fill the caches.
        let missed: Set<LayerID> = frame.number > 0 ? record.rasterizedLayers : []
        documentedPasses = frame.shownLayers.flatMap { shown in
            let layer: SurveyedLayer = shown.layer
            let misses: [String] = layer.isRasterized && missed.contains(layer.id) ? ["rasterization"] : []
            return (layer.documentedPasses.map(\.rawValue) + misses).map {
                Pass(cause: $0, layer: shown.note.key, pixels: layer.picture.area)
            }
        }
        overdraw = Double(frame.paintedAreas.reduce(0, +)) / Double(frame.survey.frame.area)
        redrawnPixels = record.damagedPixels
        paintedPixels = record.paintedPixels
        cacheHits = record.cache.hits
        cacheMisses = record.cache.misses
        memory = Memory(
            backingStores: frame.catalog.storeBytes, images: frame.catalog.imageBytes, caches: record.cache.bytes)
    }
}
