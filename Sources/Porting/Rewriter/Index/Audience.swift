import SwiftSyntax

/// Finds out whether a module was written for iOS. One that was not must keep its Linux branches.
final class Audience: ActiveCodeVisitor {
    /// It imports one of Apple's interface modules without asking whether it can, or uses Objective-C's syntax.
    private(set) var needsApple: Bool = false
    /// It imports one after asking.
    private(set) var welcomesApple: Bool = false
    private(set) var knowsLinux: Bool = false

    init(of files: [SourceFile]) {
        super.init()
        for file in files { walk(file.tree) }
    }

    override func visit(_ node: IfConfigClauseSyntax) -> SyntaxVisitorContinueKind {
        let words: [String] = node.condition?.tokens(viewMode: .sourceAccurate).map(\.text) ?? []
        if words.contains(where: ["Linux", "Glibc", "FoundationNetworking"].contains) { knowsLinux = true }
        return super.visit(node)
    }

    override func visitPost(_ node: ImportDeclSyntax) {
        guard Framework.drawing.contains(node.moduleName) || node.moduleName == "SwiftUI" else { return }
        let asks: Bool = node.ancestors.contains {
            $0.as(IfConfigClauseSyntax.self)?.condition?.description.contains("canImport") ?? false
        }
        if asks { welcomesApple = true } else { needsApple = true }
    }

    override func visitPost(_ node: AttributeSyntax) {
        if node.name == "objc", !node.ancestors.contains(where: { $0.is(IfConfigClauseSyntax.self) }) {
            needsApple = true
        }
    }
}
