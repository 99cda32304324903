import SwiftSyntax

/// Turns the files of a module that was written for iOS into Swift that compiles on Linux.
package struct ModuleRewriter {
    private static let rules: [Rule.Type] = [
        PlatformRule.self, VersionRule.self, AttributeRule.self, ExpressionRule.self, BridgingRule.self, ClassRule.self,
        InitializerRule.self, OverrideRule.self, OptionalRequirementRule.self, ObservationRule.self,
        ExtensionOverrideRule.self, AddedMemberRule.self, RegistrationRule.self, XCTestRule.self,
    ]

    private let files: [SourceFile]
    private let declared: ModuleIndex

    package init(files: [SourceFile]) {
        self.files = files
        declared = ModuleIndex(of: files, importing: ModuleSummary())
    }

    /// The modules that the files import on iOS.
    package var importedModules: Set<String> { Set(declared.imports.values.joined().map(\.moduleName)) }

    /// - Parameter isDependency: A dependency that has branches for Linux, and asks before it imports UIKit, is left
    ///   to take those.
    package func isWrittenForIOS(isDependency: Bool) -> Bool {
        let audience: Audience = Audience(of: files)
        return audience.needsApple || (audience.welcomesApple && !(isDependency && audience.knowsLinux))
    }

    /// Changes the files.
    package func rewrite(importing imported: ModuleSummary) -> (summary: ModuleSummary, notices: [Notice]) {
        declared.summary.add(imported)
        let omissions: Omissions = Omissions(in: files, index: declared)
        let index: ModuleIndex = ModuleIndex(of: files, importing: imported, omitting: omissions.omitted)
        index.summary.omittedTypes = omissions.omittedTypes
        index.addedMembers = AddedMembers(in: files, index: index)
        index.summary.addedMembers.formUnion(index.addedMembers.names)
        for file in files {
            for rule in Self.rules { rule.init(file: file, index: index).walk(file.tree) }
        }
        return (index.summary, files.flatMap(\.notices))
    }
}
