extension DynamicLibrary {
    /// A library without which some images cannot be had. Its absence is an `ImageError`.
    package init(names: [String], purpose: String, package: String) {
        let reason: String = Self.advice(toInstall: package, for: names[0], purpose: purpose)
        self.init(names: names, orThrow: ImageError(.missingLibrary, reason))
    }
}
