import type { Starter } from '../../games/bots';
import type { Comments } from './starter-comments';

function walker({ goal, goalWithTow, avoid }: Starter & { kind: 'walk' }, says: Comments): string {
  return `using Cell = pair<int, int>;
map<pair<Cell, Cell>, int> visits;  // ${says.visits}

// ${says.find}
Cell find(Json& rows, char symbol) {
  for (int row = 0; row < rows.size(); row++)
    if (rows[row].text.find(symbol) != string::npos) return {row, rows[row].text.find(symbol)};
  return {0, 0};
}

// ${says.distance}
int distance(Cell cell, Cell goal) {
  return abs(cell.first - goal.first) + abs(cell.second - goal.second);
}

// ${says.choose}
string choose(Json& turn) {
  Cell goal = find(turn["map"], ${goalWithTow ? `turn["tow"].number() ? '${goalWithTow}' : ` : ''}'${goal}'), bestCell;
  int best = 0, least = 9999;
  for (int at = 0; at < turn["to"].size(); at++) {
    Json& to = turn["to"][at];
    if (to.size() == 0) continue;
    Cell cell = {to[0].number(), to[1].number()};
    if (string("${avoid}").find(turn["map"][cell.first].text[cell.second]) != string::npos) continue;
    int cost = distance(cell, goal) + 3 * visits[{goal, cell}];
    if (cost < least) best = at, bestCell = cell, least = cost;
  }
  visits[{goal, bestCell}]++;
  return turn["legal"][best].text;
}`;
}

function searcher(says: Comments): string {
  return `// ${says.digits}
string digitsOf(string text) {
  int a, b;
  char sign, more;
  if (sscanf(text.c_str(), "%d %c %d %c", &a, &sign, &b, &more) != 3) return text;
  if (sign == '+') return to_string(a + b);
  if (sign == '-') return to_string(a - b);
  return sign == '*' ? to_string(a * b) : text;
}

// ${says.guess}
string guess(int at, int orientation, int row, int column, int direction) {
  return to_string(at + 1) + ":" + to_string(orientation) + "," + to_string(row + 1) + "," +
         to_string(column + 1) + "," + to_string(direction);
}

// ${says.search}
string choose(Json& turn) {
  int missing = -1;
  for (int at = 0; at < turn["numbers"].size(); at++) {
    if (turn["found"][at].text == "true") continue;
    if (missing < 0) missing = at;
    string digits = digitsOf(turn["numbers"][at].text), reversed(digits.rbegin(), digits.rend());
    for (int row = 0; row < turn["map"].size(); row++) {
      int forwards = turn["map"][row].text.find(digits);
      int backwards = turn["map"][row].text.find(reversed);
      if (forwards >= 0) return guess(at, 2, row, forwards, 1);
      if (backwards >= 0) return guess(at, 2, row, backwards + digits.size() - 1, 2);
    }
  }
  return guess(missing, 1, 0, 0, 1);  // ${says.blind}
}`;
}

export function cppStarter(starter: Starter, says: Comments): string {
  return `// ${says.title}
// ${says.watch}
// ${says.measure}
#include <cstdio>
#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

// ${says.json}
struct Json {
  string key, text;
  vector<Json> items;
  int size() { return items.size(); }
  int number() { return stoi(text); }
  Json& operator[](int at) { return items.at(at); }
  Json& operator[](string name) {
    for (Json& item : items)
      if (item.key == name) return item;
    static Json nothing;
    return nothing;
  }
  void read(const char*& at) {
    if (*at == '"') {
      while (*++at != '"') text += *at;
      if (*++at == ':') key.swap(text), read(++at);
    } else if (*at == '[' || *at == '{') {
      while (*at != ']' && *at != '}' && *++at != ']') items.emplace_back().read(at);
      at++;
    } else {
      while (*at != ',' && *at != ']' && *at != '}') text += *at++;
    }
  }
};

${starter.kind === 'walk' ? walker(starter, says) : searcher(says)}

// ${says.loop}
int main() {
  for (string line; getline(cin, line);) {
    Json turn;
    const char* at = line.c_str();
    turn.read(at);
    if (turn["result"].text != "") {  // ${says.result}
      ${starter.kind === 'walk' ? 'visits.clear();\n      ' : ''}continue;
    }
    string move = choose(turn);
    // ${says.debug} cerr << move << endl;
    cout << move << endl;
  }
}
`;
}
