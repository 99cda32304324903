extension Shader {
    /// Hands an `Instance` on to the fragment shader. `kinds` and `flags` hold its single bytes, in order.
    static var itemVertex: String {
        let inputs: [String] = fields.enumerated().map { "layout(location = \($0)) in \($1.type) \($1.name)In;\n" }
        return """
            \(inputs.joined())
            \(fields.dropFirst().map { "flat out \($0.type) \($0.name);\n" }.joined())
            uniform ivec4 targetArea;

            void main() {
                vec2 corner = mix(boundsIn.xy, boundsIn.zw, bvec2(gl_VertexID & 1, gl_VertexID & 2));
                gl_Position = vec4(corner / vec2(targetArea.zw) * 2.0 - 1.0, 0.0, 1.0);
                \(fields.dropFirst().map { "\($0.name) = \($0.name)In;\n" }.joined())
            }
            """
    }

    static func itemFragment(_ tier: Tier, samplers count: Int) -> String {
        """
        #define IMAGES \(tier == .colors ? 0 : 1)
        #define EVERYTHING \(tier.rawValue >= Tier.everything.rawValue ? 1 : 0)
        \(definitions("PAINT", of: Instance.Paint.self))
        \(definitions("SHAPE", of: Instance.Shape.self))
        \(fields.dropFirst().map { "flat in \($0.type) \($0.name);\n" }.joined())
        uniform highp sampler2D \(samplers.joined(separator: ", "));
        uniform ivec4 backdropArea;
        out vec4 result;

        \(paint(samplers: count))
        \(coverage)
        \(tier == .blending ? blending : "")

        void main() {
            float share = coverageAt(gl_FragCoord.xy);
            vec4 color = vec4(tint) / 255.0;
        #if IMAGES
            if (kinds.x != PAINT_color && share > 0.0) color *= paintAt(gl_FragCoord.xy, share);
        #endif
        #if \(tier == .blending ? 1 : 0)
            vec4 below = texelFetch(backdrop, ivec2(gl_FragCoord.xy) - backdropArea.xy, 0);
            // Rounded as a stored source would be, since some modes magnify the difference.
            result = mix(below, blended(round(color * 255.0) / 255.0, below, kinds.w), share);
        #else
            result = color * share;
        #endif
        }
        """
    }

    private static var fields: [(type: String, name: String)] {
        Instance.vectors.map { ("vec4", $0) } + Instance.words.map { ("uvec4", $0) }
    }

    private static func paint(samplers count: Int) -> String {
        // OpenGL ES 3.0 cannot index samplers.
        func choosing(_ expression: (String) -> String) -> String {
            (1..<count).map { "if (kinds.y == \($0)u) return \(expression("image\($0)"));\n" }.joined()
                + "return \(expression("image0"));"
        }
        return """
            uniform int chunkStep;

            vec2 texelCounts() { \(choosing { "vec2(textureSize(\($0), 0))" }) }
            vec4 imageAt(vec2 unit) { \(choosing { "textureLod(\($0), unit, 0.0)" }) }

            float rampPosition(vec2 uv) {
                if (kinds.x == PAINT_radial) {
                    float growth = window.y - window.x, a = dot(window.zw, window.zw) - growth * growth;
                    float b = dot(uv, window.zw) + window.x * growth, c = dot(uv, uv) - window.x * window.x;
                    return (b - sqrt(b * b - a * c)) / a;
                }
                if (kinds.x != PAINT_conic) return uv.x;
                float turns = uv == vec2(0.0) ? 0.0 : atan(uv.y, uv.x) / \(2 * Double.pi);
                return turns < 0.0 ? turns + 1.0 : turns;
            }

            vec4 paintAt(vec2 pixel, inout float share) {
                vec3 place = paintX.xyz * pixel.x + paintY.xyz * pixel.y + paintZ.xyz;
                vec2 size = texelCounts(), uv = place.xy / place.z, at = clamp(uv, window.xy, window.zw);
                if ((flags.x & \(Instance.nearest)u) != 0u) {
                    // Ties are settled by a 256th of a texel or of a pixel, whichever is less.
                    vec2 texelsPerPixel = (abs(paintX.xy) + abs(paintY.xy)) / abs(place.z);
                    at = floor(at + min(texelsPerPixel, 1.0) / 256.0) + 0.5;
                }
            #if EVERYTHING
                if (kinds.x != PAINT_image) at = vec2(round(clamp(rampPosition(uv), 0.0, 1.0) * (size.x - 2.0)), 0.0) + 0.5;
                if ((flags.x & \(Instance.chunked)u) != 0u) {
                    at -= vec2(paintX.w, paintY.w);
                    if (min(at.x, at.y) < 0.5 || max(at.x, at.y) >= float(chunkStep) + 0.5) share = 0.0;
                }
                // Straight colours must be multiplied by their alphas before they are mixed, so each is read alone.
                bool isStraight = (flags.x & \(Instance.straightAlpha)u) != 0u;
                vec2 first = floor(at - 0.5) + 0.5;
                vec4 sum = CLEAR;
                for (int tap = 0; tap < (isStraight ? 4 : 1); tap++) {
                    vec2 texel = isStraight ? first + vec2(tap & 1, tap >> 1) : at, weights = 1.0 - abs(texel - at);
                    vec4 color = imageAt(texel / size);
                    sum += (isStraight ? vec4(color.rgb * color.a, color.a) : color) * (weights.x * weights.y);
                }
            #else
                vec4 sum = imageAt(at / size);
            #endif
                return min(sum, sum.a);
            }
            """
    }
}
