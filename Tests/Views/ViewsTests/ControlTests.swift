import AcetateControls
import AcetateTestSupport
import Testing

struct ControlTests {
    private final class Counter {
        var count: Int = 0
    }

    private let screen: Screen
    private let changes: Counter = Counter()

    init() throws { screen = try Screen(width: 200) }

    private func show<Control: UIControl>(_ control: Control, width: CGFloat? = nil) -> Control {
        if let width { control.frame = rect(0, 0, width, 32) }
        control.addAction(UIAction { [changes] _ in changes.count += 1 }, for: [.valueChanged, .editingChanged])
        screen.window.addSubview(control)
        return control
    }

    @Test func aSwitchTurnsGreenAndBack() throws {
        let toggle: UISwitch = show(UISwitch())
        screen.play {
            $0.tap(at: point(9, 15))
            $0.wait(0.5)
        }
        #expect(try toggle.isOn && screen.pixel(9, 15) == 0xFF34_C759)
        screen.play { $0.drag(from: point(40, 15), to: point(9, 15), duration: 0.1) }
        #expect(!toggle.isOn && changes.count == 2)
    }

    @Test func aSliderMovesOnlyByItsKnob() {
        let slider: UISlider = show(UISlider(), width: 131)
        slider.isContinuous = false
        screen.play {
            for x in [100, 15] as [CGFloat] { $0.drag(from: point(x, 15), to: point(x + 25, 15), duration: 0.1) }
        }
        #expect(abs(slider.value - 0.25) < 1e-5 && changes.count == 1)
    }

    @Test func segmentsStepsAndPagesFollowTaps() {
        let segments: UISegmentedControl = show(UISegmentedControl(items: ["A", "B", "C"]), width: 180)
        segments.setEnabled(false, forSegmentAt: 2)
        screen.play { for x in [90, 170] as [CGFloat] { $0.tap(at: point(x, 15)) } }
        let pages: UIPageControl = show(UIPageControl(), width: 180)
        pages.numberOfPages = 2
        screen.play { for _ in 0..<2 { $0.tap(at: point(170, 15)) } }
        let stepper: UIStepper = show(UIStepper())
        stepper.maximumValue = 3
        screen.play {
            $0.tap(at: point(80, 15), duration: 2)
            $0.tap(at: point(9, 15))
        }
        #expect(
            segments.selectedSegmentIndex == 1 && pages.currentPage == 1 && stepper.value == 2 && changes.count == 6)
    }

    @Test func aFieldEditsByGrapheme() {
        let field: UITextField = show(UITextField(), width: 180)
        screen.play {
            $0.type("lost")
            $0.tap(at: point(90, 15))
            $0.type("a👩‍👩‍👧e\u{301}🇫🇷z")
            $0.press(UIKey(UIKeyCommand.inputLeftArrow))
            $0.press(UIKey(UIKeyCommand.inputDelete))
            for _ in 0..<2 { $0.press(UIKey(UIKeyCommand.inputLeftArrow, modifierFlags: .shift)) }
        }
        #expect(field.selectedTextRange.flatMap(field.text) == "👩‍👩‍👧e\u{301}")
        screen.play { $0.type("-") }
        #expect(field.text == "a-z" && changes.count == 7)
        field.removeFromSuperview()
        #expect(!field.isEditing)
    }

    @Test(arguments: 0..<4) func randomKeysMatchAListOfCharacters(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let view: UITextView = UITextView(frame: rect(0, 0, 60, 40))
        screen.window.addSubview(view)
        view.becomeFirstResponder()
        var characters: [Character] = []
        var caret: Int = 0
        for _ in 0..<80 {
            var key: UIKey = UIKey(
                random.pick([
                    UIKeyCommand.inputLeftArrow, UIKeyCommand.inputRightArrow, UIKeyCommand.inputDelete, "", "",
                ]))
            switch key.charactersIgnoringModifiers {
            case UIKeyCommand.inputLeftArrow: caret = max(caret - 1, 0)
            case UIKeyCommand.inputRightArrow: caret = min(caret + 1, characters.count)
            case UIKeyCommand.inputDelete where caret > 0:
                caret -= 1
                characters.remove(at: caret)
            case "":
                characters.insert(random.pick(["a", " ", "\n", "👍🏽", "o\u{308}", "ש"]), at: caret)
                key = UIKey(typing: String(characters[caret]))
                caret += 1
            default: break
            }
            screen.stage.send(.keyDown(key))
            view.layoutIfNeeded()
            #expect(
                view.text == String(characters)
                    && view.selectedRange.location == String(characters[..<caret]).utf16.count)
            #expect(
                view.selectedTextRange.map { view.caretRect(for: $0.start).midY }.map(
                    (view.bounds.minY...view.bounds.maxY).contains) == true)
        }
    }

    @Test func aButtonTakesItsConfigurationAndAnUnknownSymbolWarns() throws {
        var configuration: UIButton.Configuration = .filled()
        configuration.title = "Go"
        configuration.imagePadding = 6
        let warnings: [String] = Warnings.collect { configuration.image = UIImage(systemName: "no.such.symbol") }
        let button: UIButton = show(UIButton(configuration: configuration))
        button.configurationUpdateHandler = { $0.configuration?.baseBackgroundColor = $0.isSelected ? .red : nil }
        button.sizeToFit()
        #expect(warnings.count == 1 && button.bounds.width == 50 + (button.titleLabel?.intrinsicContentSize.width ?? 0))
        #expect(try screen.pixel(5, 15) == 0xFF00_7AFF)
        button.isSelected = true
        #expect(try screen.pixel(5, 15) == .red)
    }

    @Test func aLayoutManagerFindsTheCharacterInsideEachBox() {
        let storage: NSTextStorage = NSTextStorage(string: "one two three")
        let manager: NSLayoutManager = NSLayoutManager()
        let container: NSTextContainer = NSTextContainer(size: CGSize(width: 50, height: 0))
        storage.addLayoutManager(manager)
        for index in [0, 2, 5, 8, 12] {
            let box: CGRect = manager.boundingRect(forGlyphRange: NSRange(location: index, length: 1), in: container)
            #expect(
                manager.characterIndex(for: box.center, in: container, fractionOfDistanceBetweenInsertionPoints: nil)
                    == index)
            #expect(manager.usedRect(for: container).contains(box.center))
        }
    }

    @Test func aBlurSpreadsWhatIsBehindIt() throws {
        screen.window.backgroundColor = .white
        let stripe: UIView = UIView(frame: rect(0, 0, 100, 100))
        stripe.backgroundColor = .black
        let blur: UIVisualEffectView = UIVisualEffectView(effect: UIBlurEffect(style: .light))
        blur.frame = screen.window.bounds
        for view in [stripe, blur] { screen.window.addSubview(view) }
        let shades: [Int] = try [20, 90, 110, 180].map { Int(try screen.pixel($0, 50) & 255) }
        #expect(Set(shades).sorted() == shades)
    }
}
