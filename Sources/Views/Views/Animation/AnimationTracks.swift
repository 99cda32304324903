/// The changes that some blocks made to layers, each over its own part of a time from 0 to 1.
final class AnimationTracks {
    final class Track {
        fileprivate(set) weak var layer: CALayer?
        let key: String
        fileprivate let initial: Any?
        fileprivate var changes: [(span: ClosedRange<Double>, value: Any?)] = []

        fileprivate init(_ layer: CALayer, key: String, initial: Any?) {
            self.layer = layer
            self.key = key
            self.initial = initial
        }

        /// Whether it is one change over the whole time.
        var isPlain: Bool { changes.count == 1 && changes[0].span == 0...1 }

        /// From 0 to 1, in order.
        var stops: [(time: Double, value: Any)] {
            var list: [(time: Double, value: Any?)] = [(0, initial)]
            for (span, value) in changes.sorted(by: { $0.span.lowerBound < $1.span.lowerBound }) {
                let last: (time: Double, value: Any?) = list[list.count - 1]
                if span.lowerBound > last.time { list.append((span.lowerBound, last.value)) }
                list.append((max(span.upperBound, last.time), value))
            }
            if let last = list.last, last.time < 1 { list.append((1, last.value)) }
            // Only a colour can be absent.
            let clear: Any =
                list.lazy.compactMap { ($0.value as? CGColor)?.copy(alpha: 0) }.first ?? UIColor.clear.cgColor
            return list.map { ($0.time, $0.value ?? clear) }
        }

        func value(at share: Double) -> Any? {
            let all: [(time: Double, value: Any)] = stops
            let next: Int = max(all.firstIndex { $0.time > share } ?? all.count - 1, 1)
            let length: Double = all[next].time - all[next - 1].time
            guard let start = PropertyValue(all[next - 1].value), let end = PropertyValue(all[next].value), length > 0
            else { return all[next].value }
            return start.mixed(with: end, by: (share - all[next - 1].time) / length).any(as: start.naturalType)
        }

        /// Makes the value at `share` the layer's own.
        func settle(at share: Double) {
            let value: Any? = share == 0 ? initial : value(at: share)
            guard let view = layer?.delegate as? UIView, view.backingLayer === layer else {
                return CATransaction.withoutActions { layer?.setValue(value, forKey: key) }
            }
            UIView.performWithoutAnimation {
                if key == "backgroundColor" { view.backgroundColor = (value as? CGColor).map(UIColor.init(cgColor:)) }
                layer?.setValue(value, forKey: key)
                view.noteGeometry()
            }
        }

        func makeKeyframes() -> CAKeyframeAnimation {
            let all: [(time: Double, value: Any)] = stops
            let animation: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: key)
            animation.values = all.map(\.value)
            animation.keyTimes = all.map { NSNumber(value: $0.time) }
            return animation
        }
    }

    private struct Place: Hashable {
        let layer: ObjectIdentifier
        let key: String
    }

    private(set) var all: [Track] = []
    private var byPlace: [Place: Track] = [:]

    func record(over span: ClosedRange<Double>, _ changes: () -> Void) {
        ViewAnimation.making(ViewAnimation(role: .recording(self, span)), currentDuring: changes)
    }

    func note(_ key: String, of layer: CALayer, changedFrom old: Any?, over span: ClosedRange<Double>) {
        let place: Place = Place(layer: ObjectIdentifier(layer), key: key)
        if byPlace[place]?.layer !== layer {
            all.append(Track(layer, key: key, initial: old))
            byPlace[place] = all.last
        }
        byPlace[place]?.changes.removeAll { $0.span == span }
        byPlace[place]?.changes.append((span, layer.value(forKey: key)))
    }
}
