import UIKit

/// One photo, which a pinch or a double tap zooms.
final class PhotoViewController: UIViewController, UIScrollViewDelegate {
    private let scrollView: UIScrollView = UIScrollView()
    private let photoView: UIImageView

    init(title: String, photo: UIImage) {
        photoView = UIImageView(image: photo)
        super.init(nibName: nil, bundle: nil)
        self.title = title
        hidesBottomBarWhenPushed = true
        navigationItem.largeTitleDisplayMode = .never
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .systemBackground
        scrollView.backgroundColor = .black
        scrollView.delegate = self
        scrollView.maximumZoomScale = 4
        scrollView.addSubview(photoView)
        scrollView.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(scrollView)
        NSLayoutConstraint.activate([
            scrollView.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor),
            scrollView.bottomAnchor.constraint(equalTo: view.bottomAnchor),
            scrollView.leadingAnchor.constraint(equalTo: view.leadingAnchor),
            scrollView.trailingAnchor.constraint(equalTo: view.trailingAnchor),
        ])
        let doubleTap: UITapGestureRecognizer = UITapGestureRecognizer(target: self, action: #selector(toggleZoom))
        doubleTap.numberOfTapsRequired = 2
        scrollView.addGestureRecognizer(doubleTap)
    }

    override func viewDidLayoutSubviews() {
        super.viewDidLayoutSubviews()
        let fitting: CGFloat = scrollView.bounds.width / photoView.bounds.width
        guard fitting != scrollView.minimumZoomScale else { return }
        scrollView.minimumZoomScale = fitting
        scrollView.zoomScale = fitting
    }

    func viewForZooming(in scrollView: UIScrollView) -> UIView? { photoView }

    /// Keeps a photo that is lower than the view in its middle.
    func scrollViewDidZoom(_ scrollView: UIScrollView) {
        scrollView.contentInset.top = max(scrollView.bounds.height - photoView.frame.height, 0) / 2
    }

    @objc private func toggleZoom(_ tap: UITapGestureRecognizer) {
        guard scrollView.zoomScale == scrollView.minimumZoomScale else {
            return scrollView.setZoomScale(scrollView.minimumZoomScale, animated: true)
        }
        let point: CGPoint = tap.location(in: photoView)
        scrollView.zoom(to: CGRect(x: point.x - 60, y: point.y - 60, width: 120, height: 120), animated: true)
    }
}
