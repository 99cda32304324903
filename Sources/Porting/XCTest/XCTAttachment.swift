@_exported import UIKit
import XCTest

/// Data that a test leaves behind. There is no result bundle here, so it is saved only if `ACETATE_ATTACHMENTS` names a
/// folder.
open class XCTAttachment: ObjCObject {
    /// When Xcode would keep an attachment.
    public enum Lifetime: Int, Sendable {
        case keepAlways, deleteOnSuccess
    }

    /// The type of the data.
    public let uniformTypeIdentifier: String
    /// The start of the saved file's name.
    open var name: String?
    /// Has no effect.
    open var lifetime: Lifetime = .deleteOnSuccess

    private let payload: () -> Data?

    private init(type: String, payload: @escaping () -> Data?) {
        uniformTypeIdentifier = type
        self.payload = payload
    }

    /// An attachment of any kind.
    public convenience init(
        uniformTypeIdentifier: String?, name: String?, payload: Data?, userInfo: [AnyHashable: Any]? = nil
    ) {
        self.init(type: uniformTypeIdentifier ?? "public.data") { payload }
        self.name = name
    }

    /// Bytes of a given type.
    public convenience init(data: Data, uniformTypeIdentifier: String = "public.data") {
        self.init(type: uniformTypeIdentifier) { data }
    }

    /// Text.
    public convenience init(string: String) { self.init(type: "public.plain-text") { Data(string.utf8) } }

    /// A picture, which is encoded only if it is saved.
    public convenience init(image: UIImage) { self.init(type: kUTTypePNG) { image.pngData() } }

    /// A copy of a file.
    public convenience init(contentsOfFile url: URL) {
        self.init(uniformTypeIdentifier: nil, name: url.lastPathComponent, payload: try? Data(contentsOf: url))
    }

    fileprivate func save() {
        guard let folder = ProcessInfo.processInfo.environment["ACETATE_ATTACHMENTS"], let data = payload() else {
            return
        }
        let stem: String = (name ?? "attachment").replacingOccurrences(of: "/", with: "-")
        let suffix: String = uniformTypeIdentifier == kUTTypePNG ? ".png" : ""
        do {
            try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
            try data.write(to: URL(filePath: folder).appending(path: "\(UUID().uuidString.prefix(8))-\(stem)\(suffix)"))
        } catch {
            warn("an attachment was not saved in \(folder): \(error.localizedDescription)")
        }
    }
}

/// A test, or a named part of one.
public protocol XCTActivity {
    /// What it is called.
    var name: String { get }
}

extension XCTActivity {
    /// Saves an attachment, if they are being saved.
    public func add(_ attachment: XCTAttachment) { attachment.save() }
}

extension XCTestCase: XCTActivity {}

/// Runs named parts of tests.
public enum XCTContext {
    private struct Activity: XCTActivity {
        let name: String
    }

    /// Runs `block`. The name is not reported.
    @discardableResult public static func runActivity<Result>(
        named name: String, block: (any XCTActivity) throws -> Result
    )
        rethrows -> Result
    {
        try block(Activity(name: name))
    }
}
