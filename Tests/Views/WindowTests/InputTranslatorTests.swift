import AcetateWindow
import CWindowLayouts
import Testing

/// A virtual X server has no touch screen, so these events are laid out by hand, at the offsets in SDL's header.
struct InputTranslatorTests {
    private func event(_ fields: [Int: UInt32]) -> SDLEvent {
        var event: SDLEvent = SDLEvent()
        withUnsafeMutableBytes(of: &event) { bytes in
            for (offset, value) in fields { bytes.storeBytes(of: value, toByteOffset: offset, as: UInt32.self) }
        }
        return event
    }

    @Test(arguments: [false, true]) func fingersAndKeysArriveInTheStagesTerms(isYUp: Bool) {
        var translator: InputTranslator = InputTranslator(
            metrics: WindowMetrics(size: CGSize(width: 200, height: 100), scale: 2, zoom: 2), isYUp: isYUp)
        for (type, phase) in [(0x700, UITouch.Phase.began), (0x702, .moved), (0x701, .ended)] {
            let finger: SDLEvent = event([
                0: UInt32(type), 16: 7, 24: Float(0.5).bitPattern, 28: Float(0.25).bitPattern,
            ])
            #expect(translator.input(for: finger) == .touch(phase, at: CGPoint(x: 100, y: isYUp ? 75 : 25), id: 7))
        }
        #expect(translator.input(for: event([0: 0x400, 20: 9, 24: 9])) == nil, "hovering is no touch")
        #expect(
            translator.input(for: event([0: 0x300, 20: 0xE9, 24: 0x80]))
                == .keyDown(UIKey("é", modifierFlags: .control)))
        #expect(translator.input(for: event([0: 0x300, 20: 0x4000_00E1])) == nil, "Shift alone is no key")
        #expect(MemoryLayout<SDLEvent>.size == 56)
    }
}
