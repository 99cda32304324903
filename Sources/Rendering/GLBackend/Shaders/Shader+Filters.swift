extension Shader {
    /// Covers the viewport.
    static let filterVertex: String = """
        void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0); }
        """

    /// Areas are in the plan's coordinates, and each starts at the origin of its texture.
    static func filterFragment(_ filter: Filter) -> String {
        """
        uniform highp sampler2D image0;
        uniform ivec4 targetArea, sourceArea, validArea, direction;
        uniform bool keepsEdges, asSilhouette;
        uniform float numbers[20];
        uniform int count;
        out vec4 result;

        vec4 sourceAt(ivec2 pixel) {
            ivec2 nearest = clamp(pixel, validArea.xy, validArea.zw - 1);
            return keepsEdges || nearest == pixel ? texelFetch(image0, nearest - sourceArea.xy, 0) : CLEAR;
        }

        \(function(for: filter))

        void main() {
            vec4 color = filtered(ivec2(gl_FragCoord.xy) + targetArea.xy);
            result = asSilhouette ? color.aaaa : color;
        }
        """
    }

    private static func function(for filter: Filter) -> String {
        switch filter {
        case .halve:
            """
            vec4 filtered(ivec2 pixel) {
                ivec2 first = 2 * pixel;
                vec4 sum = sourceAt(first) + sourceAt(first + ivec2(1, 0)) + sourceAt(first + ivec2(0, 1)) + sourceAt(first + 1);
                // Ties go down and up on alternate rows, so that repeated halving does not brighten.
                return (sum + (float(pixel.y & 1) - 0.5) / 255.0) * 0.25;
            }
            """
        case .convolve:
            """
            vec4 filtered(ivec2 pixel) {
                vec4 sum = sourceAt(pixel) * numbers[0];
                for (int tap = 1; tap < count; tap++) {
                    sum += (sourceAt(pixel - direction.zw * tap) + sourceAt(pixel + direction.zw * tap)) * numbers[tap];
                }
                return sum;
            }
            """
        case .enlarge:
            """
            vec4 filtered(ivec2 pixel) {
                vec2 at = (vec2(pixel) + 0.5) * numbers[0] - vec2(sourceArea.xy);
                return textureLod(image0, at / vec2(textureSize(image0, 0)), 0.0);
            }
            """
        case .colorMatrix:
            """
            float channel(vec4 color, int row) {
                vec4 weights = vec4(numbers[row + 2], numbers[row + 1], numbers[row], numbers[row + 3]);
                return clamp(dot(color, weights) + numbers[row + 4], 0.0, 1.0);
            }

            vec4 filtered(ivec2 pixel) {
                vec4 color = sourceAt(pixel);
                color.rgb = straight(color);
                return vec4(channel(color, 10), channel(color, 5), channel(color, 0), 1.0) * channel(color, 15);
            }
            """
        case .boxShadow: boxShadow
        case .present:
            """
            vec4 filtered(ivec2 pixel) {
                vec2 unit = gl_FragCoord.xy / vec2(targetArea.zw);
                return vec4(textureLod(image0, vec2(unit.x, 1.0 - unit.y), 0.0).bgr, 1.0);
            }
            """
        }
    }

    /// The numbers are the box's four edges, its radius and sigma; `count` has a bit for each rounded corner. The
    /// blur of the whole box is a product of two differences. What a corner cuts off is summed in strips.
    private static let boxShadow: String = """
        // The share of the blur's weight that lies before each offset, good to about 2e-4.
        vec2 before(vec2 offset) {
            vec2 x = clamp(offset / numbers[5], -6.0, 6.0);
            return 0.5 + 0.5 * tanh(0.7978846 * (x + 0.044715 * x * x * x));
        }

        float between(float low, float high) {
            vec2 shares = before(vec2(low, high));
            return shares.y - shares.x;
        }

        float cutOff(vec2 from) {
            float radius = numbers[4], sum = 0.0;
            float first = clamp(from.y - 4.0 * numbers[5], 0.0, radius), last = clamp(from.y + 4.0 * numbers[5], 0.0, radius);
            // Strips are even in angle, so that they are narrow where the curve runs along them.
            vec2 angles = acos(1.0 - vec2(first, last) / radius);
            for (float strip = 0.0; strip < 16.0; strip++) {
                vec3 angle = mix(angles.xxx, angles.yyy, (strip + vec3(0.0, 1.0, 0.5)) / 16.0);
                vec2 rows = radius - radius * cos(angle.xy) - from.y;
                sum += between(rows.x, rows.y) * between(-from.x, radius - radius * sin(angle.z) - from.x);
            }
            return sum;
        }

        vec4 filtered(ivec2 pixel) {
            vec2 low = vec2(pixel) + 0.5 - vec2(numbers[0], numbers[1]), high = vec2(numbers[2], numbers[3]) - vec2(pixel) - 0.5;
            float alpha = between(-low.x, high.x) * between(-low.y, high.y);
            for (int corner = 0; corner < 4; corner++) {
                if ((count >> corner & 1) != 0) alpha -= cutOff(mix(low, high, bvec2(corner & 1, corner & 2)));
            }
            return vec4(alpha);
        }
        """
}
