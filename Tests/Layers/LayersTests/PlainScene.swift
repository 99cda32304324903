import AcetateLayers
import Testing

/// The least that a compositor does with commits.
final class PlainScene {
    private var nodes: [LayerID: (values: LayerValues?, sublayers: [LayerID], mask: LayerID?)] = [:]
    private var root: LayerID?

    init(_ stage: Stage) { stage.commitObserver = { [self] in apply($0) } }

    private func apply(_ commit: Commit) {
        for id in commit.removed { #expect(nodes.removeValue(forKey: id) != nil) }
        for update in commit.updates {
            let old: (values: LayerValues?, sublayers: [LayerID], mask: LayerID?) = nodes[update.id] ?? (nil, [], nil)
            let sublayers: [LayerID] = update.sublayers(after: old.sublayers)
            nodes[update.id] = (update.values ?? old.values, sublayers, update.mask ?? old.mask)
        }
        root = commit.root
    }

    func matches(_ rootLayer: CALayer) -> Bool {
        var count: Int = 0
        func check(_ id: LayerID?, _ layer: CALayer?) -> Bool {
            guard let layer, let node = id.flatMap({ nodes[$0] }) else { return id == nil && layer == nil }
            count += 1
            return node.values == layer.values && node.sublayers.count == layer.children.count
                && zip(node.sublayers, layer.children).allSatisfy { check($0, $1) } && check(node.mask, layer.mask)
        }
        return check(root, rootLayer) && count == nodes.count
    }
}
