import AcetateControllers
import AcetateControls
import AcetateLists
import AcetateTestSupport
import Testing

/// The hooks and older forms with which libraries change built-in views.
struct CustomizingTests {
    private final class Field: UITextField {
        override func leftViewRect(forBounds bounds: CGRect) -> CGRect { rect(5, 5, 20, 20) }
        override func drawPlaceholder(in rect: CGRect) { fill(rect, .blue) }
    }

    private final class Rows: UITableViewController {
        var chosen: [IndexPath] = []

        override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }
        override func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
            UITableViewCell()
        }
        override func tableView(_ tableView: UITableView, editActionsForRowAt path: IndexPath)
            -> [UITableViewRowAction]?
        {
            [UITableViewRowAction(style: .normal, title: "Keep") { [unowned self] in chosen.append($1) }]
        }
    }

    private final class BackwardLayout: UICollectionViewFlowLayout {
        override var developmentLayoutDirection: UIUserInterfaceLayoutDirection { .rightToLeft }
    }

    /// One item, whose width is its cell's to choose.
    private final class AskingLayout: UICollectionViewLayout {
        var width: CGFloat = 10

        override func layoutAttributesForElements(in area: CGRect) -> [UICollectionViewLayoutAttributes]? {
            let attributes: UICollectionViewLayoutAttributes = UICollectionViewLayoutAttributes(forCellWith: [0, 0])
            attributes.frame = rect(0, 0, width, 10)
            return [attributes]
        }

        override func shouldInvalidateLayout(
            forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
            withOriginalAttributes original: UICollectionViewLayoutAttributes
        ) -> Bool { exchange(&width, with: preferred.size.width) != width }
    }

    private final class WideCell: UICollectionViewCell {
        override func preferredLayoutAttributesFitting(_ attributes: UICollectionViewLayoutAttributes)
            -> UICollectionViewLayoutAttributes
        {
            attributes.frame.size.width = 70
            return attributes
        }
    }

    private final class Items: UICollectionViewController {
        override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 2 }
        override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
            WideCell()
        }
    }

    @Test func aFieldsSubclassPlacesItsViewsAndDrawsThePlaceholder() throws {
        let field: Field = Field(frame: rect(0, 0, 100, 30))
        field.placeholder = "Name"
        field.leftView = UIView()
        field.leftView?.backgroundColor = .red
        field.leftViewMode = .always
        let screen: Screen = try Screen(showing: field)
        #expect(try [screen.pixel(6, 6), screen.pixel(24, 24), screen.pixel(25, 24)] == [.red, .red, .blue])
    }

    @Test func aPlainFieldDrawsItsPlaceholder() throws {
        let field: UITextField = UITextField(frame: rect(0, 0, 100, 30))
        field.attributedPlaceholder = NSTextStorage(string: "█", attributes: [.foregroundColor: UIColor.red])
        #expect(try Screen(showing: field).pixel(4, 15) == .red)
    }

    @Test func aBarsShadowImageTakesThePlaceOfItsLine() throws {
        let bar: UINavigationBar = UINavigationBar(frame: rect(0, 0, 100, 44))
        let screen: Screen = try Screen(showing: bar)
        screen.window.backgroundColor = .green
        #expect(try screen.pixel(50, 44) != .green)
        bar.shadowImage = picture(1, 3) { fill(rect(0, 0, 1, 3), .red) }
        #expect(try [screen.pixel(50, 46), screen.pixel(50, 47)] == [.red, .green])
        bar.shadowImage = UIImage()
        #expect(try screen.pixel(50, 44) == .green)
    }

    @Test func aSwipeUncoversRowActions() throws {
        let rows: Rows = Rows()
        let screen: Screen = try Screen(width: 300, height: 200)
        screen.window.rootViewController = rows
        screen.play {
            $0.wait(0.1)
            $0.drag(from: point(250, 60), to: point(150, 60), duration: 0.2, hold: 0.2)
            $0.wait(0.5)
            $0.tap(at: point(280, 60))
            $0.wait(0.5)
        }
        #expect(rows.chosen == [[0, 1]])
    }

    @Test func aLayoutWrittenForTheOtherDirectionIsMirrored() throws {
        let items: Items = Items(collectionViewLayout: BackwardLayout())
        let screen: Screen = try Screen(width: 110)
        screen.window.rootViewController = items
        screen.window.layoutIfNeeded()
        #expect(items.collectionView.cellForItem(at: [0, 0])?.frame.minX == 60)
    }

    @Test func aCellIsAskedAgainWhenItsLayoutForgetsItsSize() throws {
        let layout: AskingLayout = AskingLayout()
        let items: Items = Items(collectionViewLayout: layout)
        let screen: Screen = try Screen()
        screen.window.rootViewController = items
        for estimate in [10, 0] as [CGFloat] {
            layout.width = estimate
            layout.invalidateLayout()
            screen.window.layoutIfNeeded()
            #expect(items.collectionView.cellForItem(at: [0, 0])?.frame.width == 70)
        }
    }

    @Test func changesAnimateBetweenBeginningAndCommitting() throws {
        let view: UIView = UIView(frame: rect(0, 0, 10, 10))
        let screen: Screen = try Screen(showing: view)
        screen.stage.perform {
            UIView.beginAnimations(nil, context: nil)
            UIView.setAnimationDuration(2)
            UIView.setAnimationCurve(.linear)
            view.frame.origin.x = 100
            UIView.commitAnimations()
            view.frame.origin.y = 50
        }
        screen.stage.advance(by: 0.5)
        #expect(view.layer.presentation()?.frame.origin == point(25, 50))
    }
}
