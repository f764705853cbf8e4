/* What a compiler may contract into one fused multiply-add. */
float product_and_sum(float a, float b, float c) {
    return a * b + c;
}
