import AcetateScene
import Testing

struct NamedChoiceTests {
    @Test func eachListedNameIsThatOfItsCase() {
        func check<Choice: ListedChoice>(_ type: Choice.Type) { #expect(type.names == type.allCases.map { "\($0)" }) }
        check(Gravity.self)
        check(ContentsFilter.self)
        check(FillMode.self)
        check(GradientValues.Form.self)
        check(EmitterValues.Shape.self)
        check(EmitterValues.Mode.self)
        check(EmitterValues.RenderMode.self)
        check(Transition.Kind.self)
        check(Transition.Direction.self)
        check(KeyframeValues.Calculation.self)
    }
}
