import SwiftUI

struct DialView: UIViewRepresentable {
    func makeUIView(context: Context) -> Dial { Dial() }
    func updateUIView(_ view: Dial, context: Context) {}
}

#Preview { DialView() }
