// Coverage is of the source, as the specs load it. The programs that they start run the bundle, so
// those must not inherit the variable that makes Node measure them. Load this after tsx, which
// needs to see it.
delete process.env.NODE_V8_COVERAGE;
