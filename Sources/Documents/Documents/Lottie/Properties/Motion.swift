import AcetateLayers

/// What makes one property of a layer vary: keyframes, a slot, or both.
struct Motion {
    struct Keys {
        /// A begin time of zero would stand for the time of the first commit.
        private static let almostZero: Double = 1e-100

        private(set) var frames: KeyframeValues = KeyframeValues()
        private(set) var start: Double
        private(set) var duration: Double = 1
        /// Leaves this much off the start of the keyframes if positive, and off their end if negative.
        var skip: Double = 0

        init(holding value: PropertyValue, from start: Double = 0) {
            frames.values = [value]
            self.start = start
        }

        init<Value>(_ animated: Animated<Value>) {
            let times: [Double] = animated.pacing.times
            let start: Double = times[0]
            let duration: Double = times[times.count - 1] - start
            self.start = start
            self.duration = duration
            frames.values = animated.values.map(\.propertyValue)
            frames.keyTimes = times.map { ($0 - start) / duration }
            frames.curves = animated.pacing.curves
            guard !animated.pacing.tangents.isEmpty else { return }
            frames.routes = Array(repeating: nil, count: times.count)
            for (interval, (leaving, arriving)) in animated.pacing.tangents {
                guard case .point(let from) = frames.values[interval], case .point(let to) = frames.values[interval + 1]
                else { continue }
                frames.routes[interval] = Route(Cubic(from, from + leaving, to + arriving, to))
            }
        }

        mutating func turnAlongTheWay() { frames.headingOffset = 0 }

        func animation(of keyPath: String) -> CAAnimation {
            let animation: PreparedKeyframeAnimation = PreparedKeyframeAnimation()
            animation.keyPath = keyPath
            animation.frames = frames
            animation.beginTime = start == 0 ? Self.almostZero : start
            animation.duration = duration
            animation.fillMode = .both
            animation.isRemovedOnCompletion = false
            guard skip != 0 else { return animation }
            animation.timeOffset = max(skip, 0)
            animation.repeatDuration = duration - abs(skip)
            return animation
        }
    }

    struct SlotUse {
        let id: String
        let original: PropertyValue
        let convert: (PropertyValue) -> PropertyValue?
    }

    var keyPath: String
    var keys: Keys?
    var slot: SlotUse?
}

extension Scope {
    /// Gives a layer the first value of a property, and the animation of the rest.
    func set<Value>(_ keyPath: String, of layer: CALayer, to animated: Animated<Value>, at place: JSON) throws {
        let table: PropertyTable<LayerValues> = LayerValues.properties(of: layer.values.kind)
        PropertyPath(keyPath, in: table)?.set(&layer.draft, animated.first.propertyValue)
        try add(animated.motions(keyPath), to: layer, at: place)
    }

    /// Adds the motions of the elements of the list that the layer has for `key`.
    func add<Element>(_ elements: [Parameterized<Element>], to layer: CALayer, key: String, at place: JSON) throws {
        for (index, element) in elements.enumerated() where !element.motions.isEmpty {
            try add(element.motions, to: layer, prefix: "\(key).@index(\(index)).", at: place)
        }
    }

    func add(_ motions: [Motion], to layer: CALayer, prefix: String = "", at place: JSON) throws {
        for motion in motions {
            let keyPath: String = prefix + motion.keyPath
            try budget.spend(LottieBudget.Usage(values: Self.valuesPerMotion), at: place)
            if let keys = motion.keys {
                try budget.spend(LottieBudget.Usage(values: Double(4 * keys.frames.values.count)), at: place)
                layer.attach(keys.animation(of: keyPath), forKey: keyPath, isKeyUnused: true)
                reading.hasMotion = true
            }
            guard let slot = motion.slot else { continue }
            reading.replaceables.add(
                Replaceables.Binding(layer: layer, keyPath: keyPath, convert: slot.convert), toSlot: slot.id,
                holding: slot.original)
        }
    }

    /// An animation takes about as long to make as this many values take to read.
    private static let valuesPerMotion: Double = 32
}
