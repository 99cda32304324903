import SwiftSyntax

/// Prepares Acetate's own declarations for the SDK.
package enum FrameworkRewriter {
    /// What is declared in these may be used on any thread, on iOS too.
    private static let nonisolatedFolders: [String] = ["Drawing", "Geometry", "Text"]

    /// Gives the file's public classes and protocols the main actor, as UIKit's have it.
    package static func isolate(_ file: SourceFile) {
        guard
            !file.path.split(separator: "/").dropLast().suffix(1).contains(where: {
                nonisolatedFolders.contains(String($0))
            })
        else { return }
        for group in groups(in: file) where group.is(ClassDeclSyntax.self) || group.is(ProtocolDeclSyntax.self) {
            guard group.modifiers.has("public", "open"), !group.attributes.has("MainActor"),
                !group.inheritedNames.contains(where: { $0.hasSuffix("Sendable") })
            else { continue }
            file.insert("@preconcurrency @MainActor ", before: group)
        }
    }

    /// The optional methods of the files' protocols: the requirements that have a default.
    package static func summary(of files: [SourceFile]) -> ModuleSummary {
        let all: [any DeclGroupSyntax] = files.flatMap(groups(in:))
        var summary: ModuleSummary = ModuleSummary()
        for group in all where group.is(ProtocolDeclSyntax.self) && group.modifiers.has("public") {
            let extensions: [any DeclGroupSyntax] = all.filter {
                $0.is(ExtensionDeclSyntax.self) && $0.qualifiedName == group.qualifiedName
            }
            summary.optionalMethods.formUnion(Set(methods(of: group)).intersection(extensions.flatMap(methods(of:))))
        }
        return summary
    }

    private static func groups(in file: SourceFile) -> [any DeclGroupSyntax] {
        file.tree.statements.compactMap { $0.item.asProtocol((any DeclGroupSyntax).self) }
    }

    private static func methods(of group: any DeclGroupSyntax) -> [String] {
        group.memberBlock.members.compactMap { $0.decl.as(FunctionDeclSyntax.self)?.fullName }
    }
}
