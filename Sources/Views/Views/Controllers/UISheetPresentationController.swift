/// Shows a controller as a card that rises from the bottom, rests at detents and can be dragged away.
open class UISheetPresentationController: UIPresentationController {
    /// A height at which a sheet can rest.
    public final class Detent: NSObject {
        /// Names a detent.
        public struct Identifier: RawRepresentable, Hashable, Sendable {
            /// The name.
            public let rawValue: String

            /// Wraps a name.
            public init(rawValue: String) { self.rawValue = rawValue }

            /// Half the height.
            public static let medium: Identifier = Identifier(rawValue: "com.apple.UIKit.medium")
            /// All the height that a sheet may have.
            public static let large: Identifier = Identifier(rawValue: "com.apple.UIKit.large")

            /// Wraps a name.
            public init(_ rawValue: String) { self.rawValue = rawValue }
        }

        /// The detent's name.
        public let identifier: Identifier
        fileprivate let resolve: (SheetRoom) -> CGFloat?

        private init(_ identifier: Identifier, resolve: @escaping (SheetRoom) -> CGFloat?) {
            self.identifier = identifier
            self.resolve = resolve
        }

        /// Half the height.
        public static func medium() -> Detent { Detent(.medium) { $0.maximumDetentValue / 2 } }
        /// All the height that a sheet may have.
        public static func large() -> Detent { Detent(.large) { $0.maximumDetentValue } }

        /// The height above the bottom of the safe area that `resolver` gives; nil turns the detent off.
        public static func custom(
            identifier: Identifier? = nil,
            resolver: @escaping (any UISheetPresentationControllerDetentResolutionContext) -> CGFloat?
        ) -> Detent { Detent(identifier ?? Identifier(UUID().uuidString), resolve: resolver) }
    }

    private static let topGap: CGFloat = 24
    private static let formSize: CGSize = CGSize(width: 540, height: 620)
    /// A release is judged by where it would coast to in this many seconds.
    private static let projection: CGFloat = 0.2

    private let card: UIView = UIView()
    private let dimming: UIView = UIView()
    private let grabber: UIView = UIView()
    /// How far below its detent a drag has taken the card.
    private var pull: CGFloat = 0

    /// The heights at which the sheet can rest.
    open var detents: [Detent] = [.large()] { didSet { invalidateDetents() } }
    /// The detent at which it rests; nil for the smallest.
    open var selectedDetentIdentifier: Detent.Identifier? { didSet { invalidateDetents() } }
    /// Up to this detent, what is behind is not dimmed and can be touched.
    open var largestUndimmedDetentIdentifier: Detent.Identifier? { didSet { invalidateDetents() } }
    /// Whether a handle shows at the top.
    open var prefersGrabberVisible: Bool = false { didSet { invalidateDetents() } }
    /// The radius of the corners; nil for 10 points.
    open var preferredCornerRadius: CGFloat? { didSet { invalidateDetents() } }
    /// Whether dragging a scroll view up first raises the sheet to its largest detent.
    open var prefersScrollingExpandsWhenScrolledToEdge: Bool = true

    /// The card that holds the controller's view.
    open override var presentedView: UIView? { card }

    /// At the bottom of a compact container, and in the middle of a regular one.
    open override var frameOfPresentedViewInContainerView: CGRect {
        guard let room = containerView?.bounds else { return .zero }
        let isWide: Bool = traitCollection.horizontalSizeClass == .regular
        let width: CGFloat = isWide ? min(room.width, 704) : room.width
        if isWide, presentationStyle != .pageSheet {
            let wanted: CGSize = presentedViewController.preferredContentSize
            let size: CGSize = wanted.width > 0 && wanted.height > 0 ? wanted : Self.formSize
            return CGRect(center: room.center, size: size).intersection(room).offsetBy(dx: 0, dy: max(pull, 0)).integral
        }
        let all: [(id: Detent.Identifier, height: CGFloat)] = heights
        let height: CGFloat = min(restingHeight - pull, all[all.count - 1].height).rounded()
        return CGRect(
            x: ((room.width - width) / 2).rounded(), y: room.maxY - height, width: width,
            height: max(height, all[0].height))
    }

    /// Animates the sheet to what `changes` sets.
    open func animateChanges(_ changes: () -> Void) {
        UIView.animate(
            withDuration: 0.4, delay: 0, usingSpringWithDamping: 1, initialSpringVelocity: 0,
            options: .allowUserInteraction
        ) {
            changes()
            containerView?.layoutIfNeeded()
        }
    }

    /// Works the heights of custom detents out again.
    open func invalidateDetents() { containerView?.setNeedsLayout() }

    /// Builds the card, and dims what is behind.
    open override func presentationTransitionWillBegin() {
        card.clipsToBounds = true
        card.frame = frameOfPresentedViewInContainerView
        card.replace(nil, with: presentedViewController.view, at: 0)
        grabber.backgroundColor = .tertiaryLabel
        grabber.layer.cornerRadius = 2.5
        card.addSubview(grabber)
        let pan: SheetPan = SheetPan { [weak self] in self?.follow($0) }
        pan.sheet = self
        card.addGestureRecognizer(pan)
        dimming.backgroundColor = UIColor(white: 0, alpha: 0.3)
        dimming.addGestureRecognizer(UITapGestureRecognizer { [weak self] _ in _ = self?.dismissForUser() })
        dimming.alpha = 0
        containerView?.replace(nil, with: dimming, at: 0)
        alongside { [self] in dimming.alpha = isDimmed ? 1 : 0 }
    }

    /// Ends the dimming.
    open override func dismissalTransitionWillBegin() { alongside { [dimming] in dimming.alpha = 0 } }

    /// Shapes the card.
    open override func containerViewDidLayoutSubviews() {
        card.layer.cornerRadius = preferredCornerRadius ?? 10
        let touchesBottom: Bool = frameOfPresentedViewInContainerView.maxY >= containerView?.bounds.maxY ?? 0
        card.layer.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMinYCorner]
        if !touchesBottom { card.layer.maskedCorners.formUnion([.layerMinXMaxYCorner, .layerMaxXMaxYCorner]) }
        grabber.isHidden = !prefersGrabberVisible
        grabber.frame = CGRect(x: (card.bounds.midX - 18).rounded(), y: 5, width: 36, height: 5)
        if presentedViewController.transitionCoordinator == nil { dimming.alpha = isDimmed ? 1 : 0 }
    }

    fileprivate var canRise: Bool {
        prefersScrollingExpandsWhenScrolledToEdge && restingHeight < heights.last?.height ?? 0
    }

    /// Smallest first, and never empty.
    private var heights: [(id: Detent.Identifier, height: CGFloat)] {
        let insets: UIEdgeInsets = containerView?.safeAreaInsets ?? .zero
        let most: CGFloat = (containerView?.bounds.height ?? 0) - insets.total.height - Self.topGap
        let room: SheetRoom = SheetRoom(containerTraitCollection: traitCollection, maximumDetentValue: most)
        let all: [(id: Detent.Identifier, height: CGFloat)] = detents.compactMap { detent in
            detent.resolve(room).map { (detent.identifier, max(min(most, $0), 0) + insets.bottom) }
        }
        return all.isEmpty ? [(.large, most + insets.bottom)] : all.sorted { $0.height < $1.height }
    }

    private var restingHeight: CGFloat { (heights.first { $0.id == selectedDetentIdentifier } ?? heights[0]).height }
    private var isDimmed: Bool {
        restingHeight > heights.first { $0.id == largestUndimmedDetentIdentifier }?.height ?? -1
    }

    private func follow(_ pan: UIPanGestureRecognizer) {
        pull = pan.translation(in: containerView).y
        invalidateDetents()
        guard pan.state == .ended || pan.state == .cancelled else { return }
        containerView?.layoutIfNeeded()
        let aim: CGFloat = restingHeight - pull - pan.velocity(in: containerView).y * Self.projection
        if pan.state == .ended, aim < heights[0].height / 2, dismissForUser() { return }
        let old: CGFloat = restingHeight
        animateChanges {
            pull = 0
            selectedDetentIdentifier = heights.min { abs($0.height - aim) < abs($1.height - aim) }?.id
        }
        guard restingHeight != old else { return }
        (delegate as? any UISheetPresentationControllerDelegate)?
            .sheetPresentationControllerDidChangeSelectedDetentIdentifier(self)
    }

    private func dismissForUser() -> Bool {
        let controller: UIViewController = presentedViewController
        let isHeld: Bool = ([controller] + controller.children.suffix(1)).contains(where: \.isModalInPresentation)
        guard !isHeld, delegate?.presentationControllerShouldDismiss(self) ?? true else {
            delegate?.presentationControllerDidAttemptToDismiss(self)
            return false
        }
        let listener: (any UIAdaptivePresentationControllerDelegate)? = delegate
        listener?.presentationControllerWillDismiss(self)
        controller.presentation.dismiss(animated: true) { listener?.presentationControllerDidDismiss(self) }
        return true
    }
}

/// Takes a drag from a scroll view in the sheet, if that is at its top.
private final class SheetPan: UIPanGestureRecognizer {
    weak var sheet: UISheetPresentationController?

    override func shouldBeRequiredToFail(by other: UIGestureRecognizer) -> Bool {
        (other.view as? UIScrollView)?.panGestureRecognizer === other
    }

    override var isWillingToBegin: Bool {
        let moved: CGPoint = translation(in: view)
        guard abs(moved.y) > abs(moved.x) else { return false }
        let scrollViews: [UIScrollView] = touches.first?.view?.lineage.compactMap { $0 as? UIScrollView } ?? []
        return scrollViews.allSatisfy { scroll in
            let isAtTop: Bool = scroll.contentOffset.y.native <= scroll.limits(along: 1).lowerBound
            return isAtTop && (moved.y > 0 ? scroll.refreshControl == nil : sheet?.canRise == true)
        }
    }
}

/// What a custom detent may base its height on.
public protocol UISheetPresentationControllerDetentResolutionContext {
    /// The traits of the container.
    var containerTraitCollection: UITraitCollection { get }
    /// The height of the large detent.
    var maximumDetentValue: CGFloat { get }
}

private struct SheetRoom: UISheetPresentationControllerDetentResolutionContext {
    let containerTraitCollection: UITraitCollection
    let maximumDetentValue: CGFloat
}

/// Hears of a sheet's detents too.
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {
    /// The user has dragged the sheet to another detent.
    func sheetPresentationControllerDidChangeSelectedDetentIdentifier(
        _ sheetPresentationController: UISheetPresentationController)
}

extension UISheetPresentationControllerDelegate {
    /// Does nothing.
    public func sheetPresentationControllerDidChangeSelectedDetentIdentifier(
        _ sheetPresentationController: UISheetPresentationController
    ) {
        notifyOptional("sheetPresentationControllerDidChangeSelectedDetentIdentifier(_:)", sheetPresentationController)
    }
}
