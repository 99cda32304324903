import Foundation

/// Translates a `.caar`, which is a layer tree in a keyed archive, into CAML, so that one reader serves both.
final class LayerArchive {
    private typealias Fields = [String: PropertyList]

    private static let filterFields: [String: String] = ["CAFilterType": "filter", "CAFilterName": "name"]
    /// Bookkeeping, and links that point back up the tree.
    private static let skippedFields: Set<String> = ["$class", "__CACodingContents", "delegate", "CAFilterInputs"]

    private let file: String
    private let limits: DocumentLimits
    private let objects: [PropertyList]
    private let top: PropertyList?
    private var ancestors: Set<Int> = []
    private var elementCount: Int = 0
    private var allowance: ByteAllowance

    init(_ file: LoadedFile, limits: DocumentLimits) throws {
        let archive: PropertyList = try PropertyList(file, limits: limits)
        self.file = file.name
        self.limits = limits
        allowance = ByteAllowance(limits: limits)
        objects = archive["$objects"]?.array ?? []
        top = archive["$top"]?["root"]
    }

    func bundle() throws -> CAMLBundle {
        let root: Fields = entries(of: top)
        guard let layer = root["rootLayer"] ?? top, let tree = try element(layer), tree.name.hasSuffix("Layer") else {
            throw DocumentError(file, "not a layer archive: it has no root layer")
        }
        var index: Fields = [:]
        for key in ["documentWidth", "documentHeight"] { index[key] = resolved(root[key]) }
        return CAMLBundle(file: file, caml: Element("caml", children: [tree]), index: index)
    }

    /// The value as an element named for its type. Nil for null, and for an object inside itself.
    private func element(_ value: PropertyList) throws -> Element? {
        try limits.watch.check()
        elementCount += 1
        guard elementCount <= limits.elements else {
            throw DocumentError(file, DocumentLimits.excess(of: "objects", limits.elements, "elements"))
        }
        guard ancestors.count < limits.nestingDepth else {
            throw DocumentError(file, DocumentLimits.excess(of: "nested objects", limits.nestingDepth, "nestingDepth"))
        }
        switch value {
        case .reference(let index):
            guard index != 0, objects.indices.contains(index), ancestors.insert(index).inserted else { return nil }
            defer { ancestors.remove(index) }
            return try element(objects[index])
        case .string(let text): return try leaf("string", text)
        case .number, .boolean: return try leaf("real", "\(value.number ?? 0)")
        case .dictionary(let fields): return try object(fields)
        case .data, .array: return nil
        }
    }

    private func object(_ fields: Fields) throws -> Element? {
        let className: String = resolved(fields["$class"])?["$classname"]?.string ?? ""
        switch className {
        case _ where className.hasSuffix("ValueCodingProxy"):
            if fields["m11"] != nil {
                let entries: [String] = (1...4).flatMap { row in (1...4).map { "m\(row)\($0)" } }
                return try leaf("CATransform3D", "matrix(\(numbers(entries, in: fields)))")
            }
            let keys: [String] = ["x", "y", "width", "height"].filter { fields[$0] != nil }
            let type: String = keys.count == 4 ? "CGRect" : keys.first == "x" ? "CGPoint" : "CGSize"
            return try leaf(type, numbers(keys, in: fields))
        case _ where className.hasSuffix("ColorCodingProxy"):
            return Element(
                "CGColor", [("value", numbers(["r", "g", "b"], in: fields)), ("opacity", numbers(["a"], in: fields))])
        case _ where className.hasSuffix("ImageCodingProxy"):
            let stored: PropertyList? = resolved(fields["data"])
            guard case .data(let bytes) = resolved(stored?["NS.data"]) ?? stored else { return nil }
            try allowance.spend(bytes.count, on: file)
            return Element("CGImage", [("src", "data:;base64," + bytes.base64EncodedString())])
        case _ where className.hasSuffix("PathCodingProxy"):
            let segments: [String] = try items(of: fields["LKCGPathSegments"]).map(pathSegment)
            return Element("CGPath", [("value", segments.joined(separator: " "))])
        case _ where className.hasSuffix("CodingProxy"): return try (fields["array"] ?? fields["dict"]).flatMap(element)
        case _ where fields["NS.keys"] != nil:
            return Element("NSDictionary", children: try properties(entries(of: .dictionary(fields))))
        case _ where fields["NS.objects"] != nil:
            return Element("NSArray", children: try items(of: .dictionary(fields)).compactMap(element))
        default:
            let inputs: Fields = entries(of: resolved(fields["CAFilterInputs"])?["dict"])
            let children: [Element] = try properties(fields.merging(inputs) { own, _ in own })
            return Element.isPlainName(className) ? Element(className, children: children) : nil
        }
    }

    private func properties(_ fields: Fields) throws -> [Element] {
        try fields.sorted { $0.key < $1.key }.filter { !Self.skippedFields.contains($0.key) }.compactMap { key, value in
            try element(value)?.asProperty(Self.filterFields[key] ?? key)
        }
    }

    private func pathSegment(_ segment: PropertyList) throws -> String {
        try limits.watch.check()
        let operators: [(letter: String, points: Int)] = [("m", 1), ("l", 1), ("q", 2), ("c", 3), ("h", 0)]
        guard let fields = resolved(segment)?.dictionary, let type = Int(exactly: fields["LKCGPathType"]?.number ?? -1),
            operators.indices.contains(type)
        else { return "" }
        let keys: [String] = (0..<operators[type].points).flatMap { ["LKCGPathPoint\($0)_x", "LKCGPathPoint\($0)_y"] }
        let text: String = numbers(keys, in: fields) + " " + operators[type].letter
        try allowance.spend(text.utf8.count, on: file)
        return text
    }

    /// Shared objects are written out at each use, so their text is counted as if it were unpacked.
    private func leaf(_ type: String, _ text: String) throws -> Element {
        try allowance.spend(text.utf8.count, on: file)
        return Element(type, [("value", text)])
    }

    private func numbers(_ keys: [String], in fields: Fields) -> String {
        keys.map { "\(resolved(fields[$0])?.number ?? 0)" }.joined(separator: " ")
    }

    private func items(of array: PropertyList?) -> [PropertyList] { resolved(array)?["NS.objects"]?.array ?? [] }

    private func entries(of dictionary: PropertyList?) -> Fields {
        let keys: [String] = (resolved(dictionary)?["NS.keys"]?.array ?? []).map { resolved($0)?.string ?? "" }
        return Dictionary(zip(keys, items(of: dictionary))) { _, last in last }
    }

    private func resolved(_ value: PropertyList?) -> PropertyList? {
        guard case .reference(let index) = value else { return value }
        return objects.indices.contains(index) ? objects[index] : nil
    }
}
