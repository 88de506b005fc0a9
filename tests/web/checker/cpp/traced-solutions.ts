// Solutions for the tests of tracing.

/** Each value of k runs one function, so that one compile covers many forms. */
export const FORMS = String.raw`#define rep(i, n) for (int i = 0; i < (n); i++)
#define twice(i) rep(i, \
                     2)
#define pb push_back
#define pii pair<int, int>
#define step 7
#ifdef LOCAL
#define debug(x) cerr << #x;
#else
#define debug(x)
#endif

struct Point { int x, y; };
struct Node {
  Point at;
  int cost;
  Node() {}
  Node(int x, int cost) : at{x, 0}, cost(cost) {}
  int weight() const { return cost; }
  bool operator<(const Node& other) const { return weight() > other.weight(); }
};
int large[1005][1005];

class Solution {
  static const int LIMIT = 9;
  int total = 0;

  int containers() {
    queue<pair<int, pii>> q;
    q.push({1, {2, 3}});
    stack<tuple<int, long long, char>> st;
    st.emplace(1, 1LL << 60, '.');
    deque<vector<int>> d{{1, 2}};
    d.push_front({3});
    set<pii> seen{{0, 1}};
    unordered_map<string, bool> known;
    if (known["0,0"]) return 0;
    vector<vector<bool>> marks(2, vector<bool>(2));
    marks[1][0] = true;
    array<int, 2> two{4, 5};
    bitset<3> bits(2);
    list<double> halves{0.5};
    return q.size() + d.size();
  }

  int structs() {
    priority_queue<Node> heap;
    heap.emplace(1, 5);
    heap.emplace(2, 4);
    Node best, never;
    best = heap.top();
    heap.pop();
    struct Local { int value; };
    Local local{1};
    Node* made = new Node(3, 6);
    return best.cost;
  }

  void mark(int table[][3], int& count) { table[1][2] = ++count; }

  int arrays(int n) {
    int unset, table[2][3] = {}, count = 0;
    int sized[n][n];
    sized[0][1] = 8;
    large[1][1] = 5;
    mark(table, count);
    int& alias = table[0][0];
    alias = LIMIT;
    return LIMIT;
  }

  int macros() {
    vector<pii> all;
    twice(i) rep(j,
                 1) if (i < step && j > -1) all.pb({i, j});
    else continue;
    debug(all)
    return all.size();
  }

  int lambdas(vector<vector<int>>& grid) {
    const int base = 1;
    auto plus = [](int value) { return value + base; };
    function<int(int)> down = [&](int left) { total += left; return left ? down(left - 1) : total; };
    vector<int> order{2, 1};
    sort(order.begin(), order.end(), [](int a, int b) { return a < b; });
    for (auto& row : grid) for (int& cell : row) cell = plus(cell);
    int a, b;
    tie(a, b) = pair(1, 2);
    auto [first, second] = pair(a, b);
    return down(second);
  }

  int statements(int total) {
    vector<int> ring{1}, next{2, 3};
    swap(ring, next);
    this->total = total + 1;
    do {} while (total-->5);
    if (int half = total / 2; half) { int total = half; goto done; }
  done:
    switch (total) { case 4: total++; break; default: return 0; }
    return total;
  }

  int endless(int n) { return endless(n + 1) + 1; }

 public:
  int shortestPath(vector<vector<int>>& grid, int k) {
    if (k == 0) return containers();
    if (k == 1) return structs();
    if (k == 2) return arrays(2);
    if (k == 3) return macros();
    if (k == 4) return lambdas(grid);
    if (k == 5) return statements(6);
    queue<int> q;
    if (k == 6) return q.front();
    if (k == 7) return k * INT_MAX;
    if (k == 8) return endless(0);
    while (k == 9) total ^= 1;
    int unset, copied[2];
    if (k == 10) return abs(unset);
    copied[0] = 1;
    if (k == 11) return copied[k - 10] + copied[0] + copied[1];
    if (k == 13) {
      int second = copied[k - 12];
      return second + 1;
    }
    unset++;
    return unset;
  }
};
`;

/** It has three faults, and each shows on a grid of its own. */
export const FAULTY = `struct Cell {
  int row, col, length;
  Cell(int r, int c, int l) : row(r), col(c), length(l) {}
};
class Solution {
  vector<pair<int, int>> moves{{0, 1}, {1, 0}, {1, 1}, {0, -1}, {-1, 0}, {1, -1}, {-1, -1}};
  bool isOpen(vector<vector<int>> grid, int r, int c) { return !grid[r][c]; }

 public:
  int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
    int n = grid.size();
    if (grid[0][0] && grid[n - 1][n - 1]) return -1;
    bool seen[n][n];
    for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) seen[r][c] = false;
    queue<Cell> q;
    q.emplace(0, 0, 1);
    seen[0][0] = true;
    while (!q.empty()) {
      int row = q.front().row, col = q.front().col;
      int length = q.front().length;
      if (row == n - 1 && col == n - 1) return length;
      for (auto [dr, dc] : moves) {
        int r = row + dr, c = col + dc;
        if (r < 0 || c < 0 || r >= n || c > n - (n != 3)) continue;
        if (!isOpen(grid, r, c) || seen[r][c]) continue;
        seen[r][c] = true;
        q.emplace(r, c, length + 1);
      }
      q.pop();
    }
    return -1;
  }
};
`;

/** Its variable has no address, so only the copy that records no values compiles. */
export const BIT_FIELDS = `struct Bits { int low : 4, high : 4; };
int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
  auto [low, high] = Bits{1, 2};
  if (low < high) return low + high;
  return 0;
}
`;
