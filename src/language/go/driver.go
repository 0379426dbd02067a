// Package judgedriver calls a Go solution by reflection. It reads the file `arguments` as the types that the function
// takes, and writes the file `answer`, both in the tokens of `execute/wire.rs`. The answer is `!` if the function
// cannot take those arguments.
package judgedriver

import (
	"bufio"
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"
)

// links has, for the tags of a list and a tree, the fields that link their nodes.
var links = map[string][]string{"L": {"Next"}, "T": {"Left", "Right"}}

// Run calls the solution. The answer is the argument at the index result, or what is returned if result is -1.
func Run(solution any, result int) {
	text, err := os.ReadFile("arguments")
	if err != nil {
		panic(err)
	}
	function, tokens := reflect.ValueOf(solution), reader{string(text)}
	arguments := make([]reflect.Value, function.Type().NumIn())
	for index := range arguments {
		arguments[index] = tokens.read(function.Type().In(index))
	}
	answers := function.Call(arguments)
	if result >= 0 {
		answers = arguments[result : result+1]
	}
	if len(answers) != 1 {
		refuse()
	}
	file, err := os.Create("answer")
	if err != nil {
		panic(err)
	}
	out := bufio.NewWriter(file)
	write(answers[0], out)
	// An error is ignored, since the judge looks for a full disk when an answer is cut short.
	_ = out.Flush()
}

// refuse answers that the function cannot be called, and exits.
func refuse() {
	_ = os.WriteFile("answer", []byte("!"), 0o600)
	os.Exit(0)
}

type reader struct{ rest string }

// next reads one token. For a string, word is the string itself.
func (tokens *reader) next() (tag, word string, number int64) {
	var line string
	line, tokens.rest, _ = strings.Cut(tokens.rest, "\n")
	tag, word, _ = strings.Cut(line, " ")
	number, _ = strconv.ParseInt(word, 10, 64)
	if tag == "s" {
		word, tokens.rest = tokens.rest[:number], tokens.rest[number+1:]
	}
	return tag, word, number
}

func (tokens *reader) read(kind reflect.Type) reflect.Value {
	tag, word, number := tokens.next()
	var value any
	switch isNumber := kind.Kind() >= reflect.Int && kind.Kind() <= reflect.Float64; {
	case tag == "a" && kind.Kind() == reflect.Slice:
		items := reflect.MakeSlice(kind, int(number), int(number))
		for index := 0; index < items.Len(); index++ {
			items.Index(index).Set(tokens.read(kind.Elem()))
		}
		return items
	case links[tag] != nil && kind.Kind() == reflect.Pointer:
		return tokens.nodes(kind, links[tag], int(number)/(1+len(links[tag])))
	case tag == "s" && isNumber && word != "":
		value = []rune(word)[0]
	case tag == "s":
		value = word
	case tag == "b":
		value = number == 1
	case tag == "d":
		value, _ = strconv.ParseFloat(word, 64)
	case isNumber && (tag == "i" || tag == "l"):
		value = number
	}
	if value == nil || !reflect.ValueOf(value).CanConvert(kind) {
		refuse()
	}
	return reflect.ValueOf(value).Convert(kind)
}

// nodes reads a table of count nodes whose links have these names, and gives the root.
func (tokens *reader) nodes(kind reflect.Type, names []string, count int) reflect.Value {
	nodes := []reflect.Value{reflect.Zero(kind)}
	for len(nodes) <= count {
		nodes = append(nodes, reflect.New(kind.Elem()))
	}
	for _, node := range nodes[1:] {
		_, _, value := tokens.next()
		node.Elem().FieldByName("Val").SetInt(value)
		for _, name := range names {
			_, _, number := tokens.next()
			node.Elem().FieldByName(name).Set(nodes[number])
		}
	}
	return nodes[min(1, count)]
}

func write(value reflect.Value, out *bufio.Writer) {
	text := func(tag, text string) { fmt.Fprintf(out, "%s %d\n%s\n", tag, len(text), text) }
	switch kind := value.Kind(); {
	case kind == reflect.Bool && value.Bool():
		fmt.Fprintln(out, "b 1")
	case kind == reflect.Bool:
		fmt.Fprintln(out, "b 0")
	case kind == reflect.String:
		text("s", value.String())
	case kind == reflect.Uint8:
		text("s", string(rune(value.Uint())))
	case value.CanInt() || value.CanUint():
		fmt.Fprintln(out, "i", value)
	case value.CanFloat():
		fmt.Fprintln(out, "d", value.Float())
	case kind == reflect.Slice || kind == reflect.Array:
		fmt.Fprintln(out, "a", value.Len())
		for index := 0; index < value.Len(); index++ {
			write(value.Index(index), out)
		}
	case kind == reflect.Pointer && hasField(value, "Left"):
		writeNodes(value, "T", out)
	case kind == reflect.Pointer && hasField(value, "Next"):
		writeNodes(value, "L", out)
	default:
		text("x", fmt.Sprint(value))
	}
}

func hasField(pointer reflect.Value, name string) bool {
	if pointer.Type().Elem().Kind() != reflect.Struct {
		return false
	}
	_, has := pointer.Type().Elem().FieldByName(name)
	return has
}

// writeNodes writes, for each node, its value and the number of the node at each link.
func writeNodes(root reflect.Value, tag string, out *bufio.Writer) {
	var nodes []reflect.Value
	var table []int64
	numbers := map[uintptr]int64{0: 0}
	number := func(node reflect.Value) int64 {
		if _, isSeen := numbers[node.Pointer()]; !isSeen {
			nodes = append(nodes, node)
			numbers[node.Pointer()] = int64(len(nodes))
		}
		return numbers[node.Pointer()]
	}
	number(root)
	for index := 0; index < len(nodes); index++ {
		table = append(table, nodes[index].Elem().FieldByName("Val").Int())
		for _, name := range links[tag] {
			table = append(table, number(nodes[index].Elem().FieldByName(name)))
		}
	}
	fmt.Fprintln(out, tag, len(table))
	for _, cell := range table {
		fmt.Fprintln(out, "i", cell)
	}
}
