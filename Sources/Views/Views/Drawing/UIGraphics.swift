// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The context that this thread's paths, images and strings draw in.
public func UIGraphicsGetCurrentContext() -> CGContext? { ThreadState.current.contexts.last?.context }

/// Makes `context` this thread's current one.
public func UIGraphicsPushContext(_ context: CGContext) {
    ThreadState.current.contexts.append(ThreadState.Entry(context: context))
}

/// Goes back to the context that was current before.
public func UIGraphicsPopContext() { _ = ThreadState.current.contexts.popLast() }

/// Makes a transparent bitmap context at scale 1 the current one.
public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

/// Makes a bitmap context with y down the current one, unless `size` is empty. A `scale` of zero means the screen's.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
    let scale: CGFloat = scale > 0 ? scale : UIScreen.currentScale
    guard let context = CGContext.makeImageContext(size: size, scale: scale, isOpaque: opaque) else { return }
    ThreadState.current.contexts.append(ThreadState.Entry(context: context, imageScale: scale))
}

/// What has been drawn so far; nil unless the current context was begun as an image context.
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
    guard let entry = ThreadState.current.contexts.last, let scale = entry.imageScale else { return nil }
    return entry.context.makeImage().map { UIImage(cgImage: $0, scale: scale, orientation: .up) }
}

/// Ends the current context, if it was begun as an image context.
public func UIGraphicsEndImageContext() {
    if ThreadState.current.contexts.last?.imageScale != nil { UIGraphicsPopContext() }
}

/// Replaces the pixels of `rect` with the fill colour, alpha included.
public func UIRectFill(_ rect: CGRect) { UIRectFillUsingBlendMode(rect, .copy) }

/// Fills `rect` with the fill colour.
public func UIRectFillUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
    UIGraphicsGetCurrentContext()?.preservingState { context in
        context.setBlendMode(blendMode)
        context.fill(rect)
    }
}

/// Narrows the current context's clip to `rect`.
public func UIRectClip(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.clip(to: rect) }
