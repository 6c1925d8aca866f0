/** How a conversation shows that a rule was broken. */
import type { Vocabulary } from '../vocabulary';

export const talk: Vocabulary['talk'] = {
  filler: `
    一个
    一下
    这个
    那个
    我们
    你们
    可以
    需要
    不要
    不能
    必须
    禁止
    使用
    文件
    代码
    然后
    如果
    因为
    所以
    什么
    怎么
    已经
    现在
    帮我
    运行
    执行
  `,
  admissions: `
    我的错
    我的失误
    我不应该
    我不该
    我错了
    我不小心
    我违反了
    我误
  `,
  forbidding: `
    不要
    别
    不许
  `,
  corrections: `
    我说过不要
    我说了不要
    我说过别
    不要这样做
    别这样做
    不要再
    谁让你
    我没让你
    你不应该
    你不该
  `,
};
