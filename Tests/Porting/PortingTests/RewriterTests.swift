import AcetateRewriter
import Testing

/// That rewritten code compiles and behaves is tested by `Tests/Program/porting`.
@Suite struct RewriterTests {
    private func rewrite(_ text: String) -> (text: String, notices: [String]) {
        let file: SourceFile = SourceFile(path: "A.swift", text: text)
        let notices: [Notice] = ModuleRewriter(files: [file]).rewrite(importing: ModuleSummary()).notices
        return (file.rewrittenText ?? text, notices.map(\.description))
    }

    @Test(arguments: [
        ("#if os(iOS) && !os(Linux)\n#endif", "#if true && !false\n#endif"),
        ("import UIKit.UIGestureRecognizerSubclass", "import UIKit"),
        ("let key = #keyPath(CALayer.bounds.size)", #"let key = "bounds.size""#),
        ("let key = #keyPath(CALayer.isHidden)", #"let key = "hidden""#),
        ("f(#selector(View.pan(_:)))", #"f(AcetateObjC.Selector(method: "pan(_:)"))"#),
        ("f(#selector(setter: UIView.isHidden))", #"f(AcetateObjC.Selector(method: "setHidden(_:)"))"#),
        ("a.target?.perform(s, with: a)", "_receiver(a.target)?.perform(s, with: a)"),
        (
            "super.performBatchUpdates {} completion: { _ in }",
            "super.performBatchUpdates( {} as (() -> Void)?, completion: { _ in })"
        ),
        ("@MainActor class A: NSObject {}", "@MainActor class A: AccessibleObject, @unchecked Sendable {}"),
        (
            "class T: XCTestCase { func f() async throws { try await super.setUp() } }",
            "class T: XCTestCase { func f() async throws { try await { () async throws in }() } }"
        ),
        (
            "#if canImport(Combine)\nimport Combine\n#endif\nvar end: AnyCancellable?",
            "#if canImport(Combine)\nimport Combine\n#endif\nvar end: AnyCancellable?"
        ),
        ("func f() { _ = UITargetedPreview(view: v) }", "func f() { _ = UITargetedPreview(view: v) }"),
        ("f(a.map { $0 as AnyObject }?.cgRectValue)", "f(_Boxed(a.map { $0 as AnyObject }).cgRectValue)"),
        ("f(g(a as AnyObject).doubleValue)", "f(g(a as AnyObject).doubleValue)"),
        ("f(a is NSLayoutAnchor<NSLayoutDimension>)", "f(a is any _AnyLayoutAnchor)"),
        ("if #available(iOS 17.4, *) {}", "if #available(iOS 17.4, *), _systemIsAtLeast(17, 4) {}"),
        ("UIApplication.shared.delegate?.window??.frame", "UIApplication.shared.delegate?._optionalWindow??.frame"),
        (#"v.observe(\.layer.bounds) { _, _ in }"#, #"v.observe(\.layer.bounds, named: "layer.bounds") { _, _ in }"#),
        (#"let text = "@objc #selector(a) é" // @objc"#, #"let text = "@objc #selector(a) é" // @objc"#),
    ])
    func anExpressionIsRewritten(source: String, expected: String) { #expect(rewrite(source).text == expected) }

    @Test(arguments: ["\n", "\r\n"])
    func everyLineKeepsItsNumber(ending: String) {
        let lines: [String] = [
            "@objc(", "Named)", "class A: NSObject {", "@objc dynamic var value = 0 // one", "@objc func f(",
            "_ x: Int) {",
            "g(#selector(", "f)) }", "}", "extension A { override", "func h() {} }", "let last = 0",
        ]
        let rewritten: [[UInt8]] = rewrite(lines.joined(separator: ending)).text.utf8.split(separator: 10).map(
            Array.init)
        #expect(rewritten.firstIndex(of: Array("let last = 0".utf8)) == lines.count - 1)
    }

    @Test(arguments: [
        ("import WebKit\nfunc f() {\n    _ = WKWebView()\n}", "A.swift:3:9: warning: WKWebView needs WebKit"),
        (
            "struct S {}\nfunc f(_ nib: UIStoryboard) {}",
            "A.swift:2:15: warning: Acetate does not have nibs, and left out f"
        ),
        ("func f(_ nib: UINib?) { _ = UINib() }", "A.swift:1:29: warning: UINib needs nibs"),
        ("class A: B { override func f(_ nib: UINib) {} }", "A.swift:1:37: warning: Acetate does not have nibs"),
        ("func f() { _ = UISnapBehavior() }", "A.swift:1:16: warning: UISnapBehavior needs UIKit Dynamics"),
        (
            "#if canImport(SwiftUI)\nimport SwiftUI\n#endif\nstruct V: View {}",
            "A.swift:4:11: warning: Acetate does not have SwiftUI"
        ),
        (
            "import SwiftUI\nprotocol P { associatedtype C: View; var c: C { get } }",
            "A.swift:2:32: warning: Acetate does not have SwiftUI, and left out this file"
        ),
        (
            "func f() { method_exchangeImplementations(a, b) }",
            "A.swift:1:12: warning: method_exchangeImplementations has no"
        ),
        ("let f = imp_implementationWithBlock(b)", "A.swift:1:9: warning: imp_implementationWithBlock has no"),
        ("extension UIView { override func f() {} }", "A.swift:1:20: warning: f() is left out"),
        (
            "import SwiftUI\nstruct W { let n = 0 }\nextension W: UIViewRepresentable {}",
            "A.swift:3:14: warning: Acetate does not have SwiftUI, and left out this file"
        ),
    ])
    func whatCannotWorkIsNamed(source: String, notice: String) {
        #expect(rewrite(source).notices.map { $0.hasPrefix(notice) } == [true])
    }

    @Test func aManifestsLanguageVersionLosesItsZero() {
        let file: SourceFile = SourceFile(
            path: "Package.swift", text: #"f(from: "5.0", swiftLanguageVersions: [.version("5.0")])"#)
        ManifestRewriter.rewrite(file, resources: [])
        #expect(file.rewrittenText == #"f(from: "5.0", swiftLanguageVersions: [.version("5")])"#)
    }

    @Test func whatUsesALostPropertyOrCaseGoesToo() {
        let (text, notices): (String, [String]) = rewrite(
            """
            enum Source { case name(String); case nib(UIStoryboard) }
            func f(_ s: Source) { switch s { case .name(let n): print(n); case .nib(let lost): print(lost) } }
            class A {
                var file: UIStoryboard?
                func uses() { print(self.file) }
                func hides(file: Int) { print(file) }
            }
            """)
        #expect(text.contains("print(n)") && !text.contains("lost") && text.contains("print(file)"))
        #expect(notices.count == 2 && notices[0].hasPrefix("A.swift:5:30: warning: file needs nibs"))
    }

    @Test func aModulesOwnTypeIsNotTakenForAFrameworks() {
        #expect(rewrite("import MapKit\nclass MKRing {}\nlet ring = MKRing()").notices.isEmpty)
    }

    @Test(arguments: [
        ("import Foundation", false), ("import QuartzCore", true), ("#if os(iOS)\nimport UIKit\n#endif", true),
        ("#if os(macOS)\nimport CoreGraphics\n#endif", false), ("#if canImport(UIKit)\nimport UIKit\n#endif", true),
        ("#if canImport(UIKit)\nimport UIKit\n#elseif os(Linux)\nimport Glibc\n#endif", false),
    ])
    func aDependencyForLinuxIsLeftAlone(source: String, isForIOS: Bool) {
        let rewriter: ModuleRewriter = ModuleRewriter(files: [SourceFile(path: "A.swift", text: source)])
        #expect(rewriter.isWrittenForIOS(isDependency: true) == isForIOS)
    }
}
