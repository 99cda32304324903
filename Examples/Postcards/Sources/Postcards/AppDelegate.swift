import PostcardFeed
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        let feed: FeedViewController = FeedViewController(count: 100_000)
        feed.makeDetail = { PhotoViewController(title: $0, photo: $1) }
        let navigation: UINavigationController = UINavigationController(rootViewController: feed)
        navigation.navigationBar.prefersLargeTitles = true
        let tabs: UITabBarController = UITabBarController()
        tabs.viewControllers = [navigation, UINavigationController(rootViewController: FormViewController())]
        window = UIWindow(frame: UIScreen.main.bounds)
        window?.rootViewController = tabs
        window?.makeKeyAndVisible()
        return true
    }
}
