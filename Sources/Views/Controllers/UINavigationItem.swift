/// What a navigation bar shows for one controller.
open class UINavigationItem: ObjCObject, TitleFollowing {
    /// Whether the title is large, where the bar prefers that. `automatic` follows the item before.
    public enum LargeTitleDisplayMode: Int, Sendable {
        case automatic, always, never
    }

    final weak var bar: UIView?
    fileprivate weak var controller: UIViewController?
    private var shownControllerTitle: String?

    /// It follows the controller's title.
    open var title: String? { didSet { changed() } }
    /// Shown in place of the title.
    open var titleView: UIView? { didSet { changed() } }
    /// From the leading edge inwards. They take the back button's place.
    open var leftBarButtonItems: [UIBarButtonItem]? { didSet { changed() } }
    /// From the trailing edge inwards.
    open var rightBarButtonItems: [UIBarButtonItem]? { didSet { changed() } }
    /// Whether the back button shows beside the left items.
    open var leftItemsSupplementBackButton: Bool = false { didSet { changed() } }
    /// Whether there is no way back by the bar or the edge.
    open var hidesBackButton: Bool = false { didSet { changed() } }
    /// The title of the button that leads back to this item.
    open var backButtonTitle: String? { didSet { changed() } }
    /// Gives that title too.
    open var backBarButtonItem: UIBarButtonItem? { didSet { changed() } }
    /// Whether the title is large.
    open var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic { didSet { changed() } }
    /// Takes the place of the bar's.
    open var standardAppearance: UINavigationBarAppearance? { didSet { changed() } }
    /// Takes the place of the bar's.
    open var scrollEdgeAppearance: UINavigationBarAppearance? { didSet { changed() } }

    /// The first of `leftBarButtonItems`.
    open var leftBarButtonItem: UIBarButtonItem? {
        get { leftBarButtonItems?.first }
        set { leftBarButtonItems = newValue.map { [$0] } }
    }

    /// Sets `leftBarButtonItem`, at once.
    open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }

    /// The first of `rightBarButtonItems`.
    open var rightBarButtonItem: UIBarButtonItem? {
        get { rightBarButtonItems?.first }
        set { rightBarButtonItems = newValue.map { [$0] } }
    }

    /// Sets `rightBarButtonItem`, at once.
    open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }

    /// An item with a title.
    public init(title: String) { self.title = title }

    /// An item with nothing to show.
    public override init() {}

    package func followTitle() {
        if exchange(&shownControllerTitle, with: controller?.title) != controller?.title { title = controller?.title }
    }

    private func changed() {
        bar?.setNeedsLayout()
        controller?.parent?.viewIfLoaded?.setNeedsLayout()
    }
}

/// Starts and ends a controller's editing.
private final class EditButtonItem: UIBarButtonItem, TitleFollowing {
    weak var controller: UIViewController?

    func followTitle() {
        title = controller?.isEditing == true ? "Done" : "Edit"
        style = controller?.isEditing == true ? .done : .plain
    }
}

extension UIViewController {
    /// The nearest navigation controller that holds this one.
    public var navigationController: UINavigationController? {
        parent as? UINavigationController ?? parent?.navigationController
    }

    /// What a navigation bar shows for this controller.
    public var navigationItem: UINavigationItem {
        barItem("navigation") {
            let item: UINavigationItem = UINavigationItem()
            item.controller = self
            return item
        }
    }

    /// A button that says Edit or Done, and calls `setEditing(_:animated:)`.
    public var editButtonItem: UIBarButtonItem {
        barItem("edit") {
            let item: EditButtonItem = EditButtonItem()
            item.controller = self
            item.primaryAction = UIAction { [weak self] _ in self?.setEditing(self?.isEditing == false, animated: true)
            }
            return item
        }
    }

    func barItem<Item: AnyObject>(_ name: String, make: () -> Item) -> Item {
        if let item = barItems[name] as? Item { return item }
        let item: Item = make()
        barItems[name] = item
        (item as? any TitleFollowing)?.followTitle()
        return item
    }

    /// The scroll view that bars follow: the view, or its first subview, and so on down.
    var contentScrollView: UIScrollView? {
        guard let view = viewIfLoaded else { return nil }
        return sequence(first: view, next: \.subviews.first).lazy.compactMap { $0 as? UIScrollView }.first { _ in true }
    }

    /// Gives the view the room that a container's bar at one edge leaves it.
    func fit(in room: CGRect, under bar: UIEdgeInsets, isBarTranslucent: Bool, safeArea: UIEdgeInsets) -> CGRect {
        let extends: Bool =
            edgesForExtendedLayout.contains(bar.top > 0 ? .top : .bottom)
            && (isBarTranslucent || extendedLayoutIncludesOpaqueBars)
        barInsets = extends ? bar : .zero
        return extends ? room : room.inset(by: bar.combined(with: safeArea) { $0 > 0 ? $0 + $1 : 0 })
    }
}
