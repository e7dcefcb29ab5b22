// unpdf's PDF.js is built for Node 24. These are what it uses and Node 20 lacks.
import 'core-js/stable/array-buffer/transfer-to-fixed-length.js';
import 'core-js/stable/iterator/index.js';
import 'core-js/stable/math/sum-precise.js';
import 'core-js/stable/set/intersection.js';
