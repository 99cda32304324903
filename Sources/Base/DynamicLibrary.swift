/// A library that is loaded on first use, so that nobody needs it, or takes on its licence, to build or run the rest.
package struct DynamicLibrary: @unchecked Sendable {
    /// The one of the candidate names that loaded.
    package private(set) var loadedName: String?
    private var handle: UnsafeMutableRawPointer?
    private let missing: any Error

    /// - Parameter missing: What asking for a function throws, if the library or the function is not there.
    package init(names: [String], orThrow missing: any Error) {
        self.missing = missing
        for name in names where handle == nil {
            handle = dlopen(name, RTLD_NOW | RTLD_LOCAL)
            if handle != nil { loadedName = name }
        }
    }

    package static func advice(toInstall package: String, for name: String, purpose: String) -> String {
        "\(purpose) needs \(name); install the package \(package)"
    }

    /// The name that loaded, or else the error that says what to install.
    package func requiredName() throws -> String {
        guard let loadedName else { throw missing }
        return loadedName
    }

    /// A function, as the `@convention(c)` type that the caller expects.
    package func function<Function>(_ name: String, as type: Function.Type = Function.self) throws -> Function {
        guard let handle, let address = dlsym(handle, name) else { throw missing }
        return unsafeBitCast(address, to: type)
    }
}
