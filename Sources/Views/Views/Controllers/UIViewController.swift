/// Makes a view when it is first needed, and hears when that appears and lays out.
open class UIViewController: UIResponder {
    private var loadedView: UIView? {
        didSet {
            oldValue?.controller = nil
            loadedView?.controller = self
        }
    }

    /// A name for what the controller shows.
    open var title: String?
    /// The controller that holds this one.
    open private(set) weak var parent: UIViewController?
    /// The controllers that this one holds.
    open private(set) var children: [UIViewController] = []

    /// Both arguments are ignored, since there are no nib files here.
    public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {}

    /// A controller whose view is yet to be made.
    public override convenience init() { self.init(nibName: nil, bundle: nil) }

    /// Always fails, since controllers are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// The view, which is loaded if need be.
    open var view: UIView! {
        get {
            loadViewIfNeeded()
            return loadedView
        }
        set { loadedView = newValue }
    }

    /// The view, if it has been loaded.
    open var viewIfLoaded: UIView? { loadedView }

    /// Whether the view has been loaded.
    open var isViewLoaded: Bool { loadedView != nil }

    /// The traits of the view.
    open var traitCollection: UITraitCollection { loadedView?.traitCollection ?? .current }

    /// The view's superview.
    open override var next: UIResponder? { loadedView?.superview }

    /// Calls `loadView()` and `viewDidLoad()`, unless there is a view.
    open func loadViewIfNeeded() {
        guard loadedView == nil else { return }
        loadView()
        if loadedView != nil { viewDidLoad() }
    }

    /// Assigns `view`: by default, a plain one of the screen's size.
    open func loadView() {
        view = UIView(frame: UIScreen.main.bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    /// Called once the view has been made.
    open func viewDidLoad() {}
    /// Called before the view joins a window.
    open func viewWillAppear(_ animated: Bool) {}
    /// Called when the view has joined a window and been laid out.
    open func viewDidAppear(_ animated: Bool) {}
    /// Called before the view leaves its window.
    open func viewWillDisappear(_ animated: Bool) {}
    /// Called when the view has left its window.
    open func viewDidDisappear(_ animated: Bool) {}
    /// Called before the view's `layoutSubviews()`.
    open func viewWillLayoutSubviews() {}
    /// Called after the view's `layoutSubviews()`.
    open func viewDidLayoutSubviews() {}

    /// Holds another controller. Add its view, and then call its `didMove(toParent:)`. One that would come to
    /// hold itself is ignored.
    open func addChild(_ childController: UIViewController) {
        func wouldHoldItself() -> Bool { sequence(first: self, next: \.parent).contains { $0 === childController } }
        guard !wouldHoldItself() else { return }
        childController.removeFromParent()
        childController.willMove(toParent: self)
        guard !wouldHoldItself() else { return }
        childController.parent?.children.removeAll { $0 === childController }
        childController.parent = self
        children.append(childController)
    }

    /// Leaves the controller that holds this one.
    open func removeFromParent() {
        guard let holder = parent.take() else { return }
        holder.children.removeAll { $0 === self }
        didMove(toParent: nil)
    }

    /// Called before the parent changes.
    open func willMove(toParent parent: UIViewController?) {}
    /// Called when the parent has changed.
    open func didMove(toParent parent: UIViewController?) {}
}
