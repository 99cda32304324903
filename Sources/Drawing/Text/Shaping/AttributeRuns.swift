/// Frees the attributes of an `NSAttributedString`, which Foundation on Linux never does.
package enum AttributeRuns {
    /// Call it once, when nothing will read the string again. It leaves alone a Foundation that frees them itself.
    package static func free(in string: NSAttributedString) {
        if foundationLeaks { runs(in: string)?.release() }
    }

    private static let foundationLeaks: Bool = {
        weak var attribute: NSObject?
        func makeAndDropSample() -> Unmanaged<AnyObject>? {
            let value: NSObject = NSObject()
            attribute = value
            return runs(in: NSAttributedString(string: " ", attributes: [.font: value]))
        }
        guard let leftBehind = makeAndDropSample(), attribute != nil else { return false }
        leftBehind.release()
        return true
    }()

    private static func runs(in string: NSAttributedString) -> Unmanaged<AnyObject>? {
        sequence(first: Mirror(reflecting: string), next: \.superclassMirror).lazy
            .compactMap { $0.descendant("_attributeArray") as? OpaquePointer }
            .first.map { Unmanaged.fromOpaque(UnsafeRawPointer($0)) }
    }
}

/// The class of the attributed strings that Acetate hands out.
final class FreeingAttributedString: NSAttributedString {
    deinit { AttributeRuns.free(in: self) }

    /// An archive names the class that any program can read back.
    override var classForCoder: AnyClass { NSAttributedString.self }
}
