import SwiftSyntax

/// Makes a manifest describe its package as Xcode would see it when building for iOS.
package final class ManifestRewriter: SyntaxVisitor {
    private let file: SourceFile
    private var packageVariable: String?

    private init(_ file: SourceFile) {
        self.file = file
        super.init(viewMode: .sourceAccurate)
    }

    /// - Parameter resources: What Xcode would take as resources without being told, by path within the package.
    package static func rewrite(_ file: SourceFile, resources: [String]) {
        let rewriter: ManifestRewriter = ManifestRewriter(file)
        rewriter.walk(file.tree)
        guard let package = rewriter.packageVariable, !resources.isEmpty else { return }
        file.append(
            """
            for target in \(package).targets where [.regular, .test].contains(target.type) || "\\(target.type)" == "executable" {
                func parts(_ path: String) -> [Substring] { path.split(separator: "/").filter { $0 != "." } }
                let usual = ["Sources", "Source", "src", "srcs", "Tests"].map { "\\($0)/\\(target.name)" }
                let declared = (target.resources ?? []).compactMap { Mirror(reflecting: $0).descendant("path") as? String }
                let covered = (target.exclude + declared).map(parts)
                for folder in (target.path.map { [$0] } ?? usual).map(parts) {
                    for resource in \(resources).map(parts) where resource.starts(with: folder) {
                        let path = resource.dropFirst(folder.count)
                        guard !covered.contains(where: { path.starts(with: $0) }) else { continue }
                        target.resources = (target.resources ?? []) + [.copy(path.joined(separator: "/"))]
                    }
                }
            }
            """)
    }

    /// Xcode takes "5.0" for the language version that the compiler knows only as "5".
    package override func visitPost(_ node: StringLiteralExprSyntax) {
        let version: String = node.segments.description
        guard version.hasSuffix(".0"),
            node.ancestors.contains(where: {
                $0.as(LabeledExprSyntax.self)?.label?.text.hasPrefix("swiftLanguage") == true
            })
        else { return }
        file.replace(node, with: String(version.dropLast(2)).quoted)
    }

    package override func visitPost(_ node: FunctionCallExprSyntax) {
        if node.calledExpression.oneLine == "Package" {
            packageVariable = node.parent?.parent?.as(PatternBindingSyntax.self)?.identifier?.text
        }
        guard node.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.text == "when",
            let platforms = node.arguments.first(where: { $0.label?.text == "platforms" })?.expression
        else { return }
        // A list may not be empty, so one without iOS names some other system.
        file.insert(
            "{ (list: [Platform]) -> [Platform] in list.contains(.iOS) ? [.linux] : [.tvOS] }(", before: platforms)
        file.insert(")", after: platforms)
    }
}
